#pragma once

#include "editor/panels/playtest/playtest_actions.h"
#include "editor/window/dock_layouts.h"
#include "editor/window/files/export_dialog.h"
#include "editor/window/files/project_files.h"
#include "runtime/player/session_runner.h"

#include <QMainWindow>

class QLabel;
class QMimeData;
class QStackedWidget;

namespace creel {

class BrowserDialog;
class Help;
class Inspector;
class LivePanel;
class PageTabs;
class PreviewPanel;

/// Names the application and applies its saved theme. Call it once, before the first window.
void prepare_application();

/// The editor: it owns the document and the game, and lays out the panels that work on them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    MainWindow(MainWindow&&) = delete;
    MainWindow& operator=(MainWindow&&) = delete;
    ~MainWindow() override;

    Document& document() { return document_; }
    Session& session() { return player_.session(); }
    Game& game() { return game_; }
    ProjectFiles& files() { return files_; }
    PreviewPanel& preview() { return *preview_; }
    /// It is shown beside a project: the open one, or else the latest.
    void open_bug_report(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static constexpr auto export_key = Qt::CTRL | Qt::Key_E;
    static constexpr auto find_key = Qt::CTRL | Qt::Key_K;

    void add_docks();
    void use_layout(DockLayout layout);
    /// For records that are dropped on a page or on the inspector.
    Edit edit_for_drop(const QMimeData& drag) const;
    void show_summary();
    void fill_with_player(bool fills);
    /// Shows a dock, in front of any that it shares a place with.
    QDockWidget& reveal(const QString& name);
    // In `main_window_menus.cpp`.
    void add_file_menu();
    void add_exchange_commands(QMenu& menu);
    void add_edit_menu();
    void add_view_menu();
    void add_playtest_menu();
    void add_tools_and_help_menus();
    /// Marks an entry as one that needs an open project.
    QAction* for_project(QAction* action);
    void follow_project();
    void update_title();
    void show_wanted_field();
    void export_as(ExportDialog::Product product);
    /// Does what suits a file that was dropped on the window.
    void take_file(const QString& path);

    Document document_;
    SessionRunner player_{Game::Host::editor};
    Game& game_ = player_.game();
    ProjectFiles files_;
    QStackedWidget* centre_;
    PageTabs* pages_;
    PreviewPanel* preview_;
    Inspector* inspector_;
    TimelinePanel* timeline_;
    PlaytestActions playtest_actions_;
    LivePanel* live_;
    /// Null until it is first wanted.
    BrowserDialog* browser_ = nullptr;
    Help* help_ = nullptr;
    QToolBar* tool_bar_;
    QLabel* summary_ = nullptr;
    int broken_playtests_ = 0;
    /// By object name.
    std::map<QString, QDockWidget*> docks_;
    QList<QAction*> project_actions_;
    QAction* export_ = nullptr;
    QAction* fill_ = nullptr;
    /// The layout to go back to while the welcome page or the player hides the docks.
    QByteArray layout_;
};

} // namespace creel
