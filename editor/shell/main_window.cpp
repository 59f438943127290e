#include "editor/shell/main_window.h"

#include "editor/common/icons.h"
#include "editor/common/record_actions.h"
#include "editor/common/theme.h"
#include "editor/common/widgets.h"
#include "editor/inspector/inspector.h"
#include "editor/shell/command_palette.h"
#include "editor/shell/export_dialog.h"
#include "editor/shell/menus.h"
#include "editor/shell/page_tabs.h"
#include "editor/shell/play_controls.h"
#include "editor/shell/playtest/playtests_panel.h"
#include "editor/shell/playtest/timeline_panel.h"
#include "editor/shell/preview_panel.h"
#include "editor/shell/problems_panel.h"
#include "editor/shell/project_tree.h"
#include "editor/shell/proof_progress.h"
#include "editor/shell/welcome_page.h"
#include "runtime/view/text.h"

#include <QAction>
#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QUndoView>

namespace creel {
namespace {

constexpr auto export_key = Qt::CTRL | Qt::Key_E;
constexpr auto find_key = Qt::CTRL | Qt::Key_K;
constexpr auto theme_setting = "theme";
constexpr auto layout_setting = "window/layout";
constexpr auto geometry_setting = "window/geometry";

Theme saved_theme() {
    return QSettings().value(theme_setting).toString() == "light" ? Theme::light : Theme::dark;
}

} // namespace

void prepare_application() {
    QCoreApplication::setOrganizationName("Creel");
    QCoreApplication::setApplicationName("creel-editor");
    QCoreApplication::setApplicationVersion(CREEL_VERSION);
    QGuiApplication::setApplicationDisplayName("Creel");
    apply_theme(saved_theme());
}

MainWindow::MainWindow()
    : files_(document_, *this), centre_(new QStackedWidget), pages_(new PageTabs(document_, game_)),
      preview_(new PreviewPanel(document_, game_)), inspector_(new Inspector(document_)),
      timeline_(new TimelinePanel(game_, *preview_)),
      lab_(document_, game_, *preview_, *timeline_, [this](const QString& dock) { reveal(dock); }),
      tool_bar_(addToolBar(tr("Tool bar"))), layout_(QSettings().value(layout_setting).toByteArray()) {
    setWindowIcon(icon("creel"));
    QCoreApplication::instance()->installEventFilter(this);
    centre_->addWidget(new WelcomePage(files_));
    centre_->addWidget(pages_);
    auto* middle = new QWidget;
    auto* column = tight(new QVBoxLayout(middle));
    column->addWidget(files_.make_notices());
    column->addWidget(centre_, 1);
    setCentralWidget(middle);
    tool_bar_->setObjectName("tool_bar");
    tool_bar_->setIconSize({22, 16});
    tool_bar_->setMovable(false);
    add_docks();
    add_file_menu();
    add_edit_menu();
    add_view_menu();
    add_playtest_menu();
    add_tools_and_help_menus();
    auto* summary = new QLabel;
    summary->setContentsMargins(0, 0, 6, 0);
    statusBar()->addPermanentWidget(new ProofProgress(document_.proofs()));
    statusBar()->addPermanentWidget(summary);

    connect(&document_, &Document::opened, this, &MainWindow::follow_project);
    connect(&document_, &Document::content_changed, this, &MainWindow::update_title);
    connect(&document_, &Document::field_wanted, this, &MainWindow::show_wanted_field);
    connect(&document_, &Document::folder_changed, this, &MainWindow::update_title);
    connect(&document_, &Document::saved, this, [this] { statusBar()->showMessage(tr("Saved"), 3000); });
    connect(&files_.outside_changes(), &OutsideChanges::loaded, this, [this](int records) {
        statusBar()->showMessage(tr("Loaded changes from disk. Records changed: %1").arg(records), 6000);
    });
    connect(&document_, &Document::findings_changed, this, [this, summary] {
        summary->setText(document_.is_open() ? summarise(document_.findings()) : QString());
        docks_["problems_dock"]->setWindowTitle(document_.findings().empty()
                                                    ? tr("Problems")
                                                    : tr("Problems (%1)").arg(document_.findings().size()));
    });
    connect(pages_, &QTabWidget::currentChanged, this,
            [this] { preview_->set_backdrop(pages_->current_page().backdrop()); });
    connect(pages_, &PageTabs::player_wanted, this, [this] { reveal("player_dock"); });

    if (!restoreGeometry(QSettings().value(geometry_setting).toByteArray())) {
        const auto room = screen()->availableSize();
        resize(room.boundedTo({1600, 950}));
        setWindowState(room.width() <= 1600 ? Qt::WindowMaximized : Qt::WindowNoState);
    }
    follow_project();
}

MainWindow::~MainWindow() {
    // The panels refer to the document and the game, which as members would otherwise go first.
    document_.blockSignals(true);
    document_.proofs().blockSignals(true);
    game_.blockSignals(true);
    for (const auto& [name, dock] : docks_) {
        delete dock;
    }
    delete centre_;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.may_quit());
    QSettings settings;
    settings.setValue(geometry_setting, saveGeometry());
    settings.setValue(layout_setting, document_.is_open() ? saveState() : layout_);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        files_.outside_changes().look_again();
    }
    QMainWindow::changeEvent(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // On X11 a text box takes Ctrl+E and Ctrl+K for itself, and the second deletes to the end of the line.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && (key->keyCombination() == export_key || key->keyCombination() == find_key)) {
        event->ignore();
        return true;
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::add_docks() {
    const auto add = [this](const QString& name, const QString& title, QWidget* panel) {
        auto* dock = docks_[name] = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setWidget(panel);
    };
    auto* history = new QUndoView(&document_.history());
    history->setEmptyLabel(tr("Opened the project"));
    history->setCleanIcon(icon("save"));
    history->setIconSize({12, 12});
    history->setFrameShape(QFrame::NoFrame);
    history->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    add("project_dock", tr("Project"), new ProjectTree(document_));
    add("player_dock", tr("Player"), preview_);
    add("inspector_dock", tr("Inspector"), inspector_);
    add("problems_dock", tr("Problems"), new ProblemsPanel(document_));
    auto* playtests =
        new PlaytestsPanel(document_, [this](const RecordPtr& playtest) { lab_.open_playtest(playtest); });
    connect(playtests, &PlaytestsPanel::counted, this, [this](int broken) {
        docks_["playtests_dock"]->setWindowTitle(broken == 0 ? tr("Playtests")
                                                             : tr("Playtests (%1 broken)").arg(broken));
    });
    add("timeline_dock", tr("Timeline"), timeline_);
    add("playtests_dock", tr("Playtests"), playtests);
    add("history_dock", tr("History"), history);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    reset_layout();
}

void MainWindow::reset_layout() {
    for (const auto& [name, area] : {std::pair{"project_dock", Qt::LeftDockWidgetArea},
                                     {"player_dock", Qt::RightDockWidgetArea},
                                     {"inspector_dock", Qt::RightDockWidgetArea},
                                     {"problems_dock", Qt::BottomDockWidgetArea},
                                     {"timeline_dock", Qt::BottomDockWidgetArea},
                                     {"playtests_dock", Qt::BottomDockWidgetArea},
                                     {"history_dock", Qt::BottomDockWidgetArea}}) {
        docks_[name]->setFloating(false);
        addDockWidget(area, docks_[name]);
        docks_[name]->show();
    }
    for (const auto* name : {"timeline_dock", "playtests_dock", "history_dock"}) {
        tabifyDockWidget(docks_["problems_dock"], docks_[name]);
    }
    docks_["problems_dock"]->raise();
    resizeDocks({docks_["project_dock"], docks_["player_dock"]}, {215, std::max(350, width() / 4)},
                Qt::Horizontal);
    resizeDocks({docks_["player_dock"], docks_["inspector_dock"]}, {height() / 2, height() / 2},
                Qt::Vertical);
    resizeDocks({docks_["problems_dock"]}, {height() / 6}, Qt::Vertical);
    tool_bar_->show();
}

QDockWidget& MainWindow::reveal(const QString& name) {
    auto& dock = *docks_.at(name);
    dock.show();
    dock.raise();
    if (name == "timeline_dock" && dock.height() < height() / 5) {
        resizeDocks({&dock}, {height() / 4}, Qt::Vertical);
    }
    return dock;
}

void MainWindow::add_file_menu() {
    auto& menu = *menuBar()->addMenu(tr("&File"));
    add_command(menu, "folder-plus", tr("&New project…"), QKeySequence::New, [this] { files_.create(); });
    add_command(menu, "folder2-open", tr("&Open project…"), QKeySequence::Open,
                [this] { files_.choose_and_open(); });
    auto* recent = menu.addMenu(tr("Open &recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const auto& path : ProjectFiles::recent()) {
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { files_.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu.addSeparator();
    add_with_words(*tool_bar_, for_project(add_command(menu, "save", tr("&Save"), QKeySequence::Save,
                                                       [this] { files_.save(); })));
    for_project(add_command(menu, {}, tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                            [this] { files_.save_as(); }));
    export_ =
        for_project(add_command(menu, "box-seam", tr("&Export…"), export_key, [this] { export_pack(); }));
    menu.addSeparator();
    for_project(
        add_command(menu, {}, tr("&Close project"), Qt::CTRL | Qt::Key_W, [this] { files_.close(); }));
    add_command(menu, {}, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::add_edit_menu() {
    auto& menu = *menuBar()->addMenu(tr("&Edit"));
    const auto add_history = [&](QAction* action, const char* icon_name, const QString& tooltip,
                                 const QList<QKeySequence>& keys) {
        action->setIcon(icon(icon_name));
        action->setShortcuts(keys);
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(tooltip, keys.front().toString(QKeySequence::NativeText)));
        menu.addAction(action);
        tool_bar_->addAction(action);
    };
    add_history(document_.history().createUndoAction(this, tr("&Undo")), "arrow-counterclockwise", tr("Undo"),
                {Qt::CTRL | Qt::Key_Z});
    add_history(document_.history().createRedoAction(this, tr("&Redo")), "arrow-clockwise", tr("Redo"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addSeparator();
    for (const auto* kind : all_kinds()) {
        if (!kind->single && !kind->recorded) {
            for_project(add_command(menu, kind->icon, tr("New %1…").arg(translated(kind->one)), {},
                                    [this, kind] { ask_to_add(this, document_, *kind); }));
        }
    }
    menu.addSeparator();
    menu.addActions(record_actions(this, document_));
}

void MainWindow::add_view_menu() {
    auto& menu = *menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < pages_->count(); ++page) {
        auto* action =
            for_project(add_command(menu, {}, pages_->tabText(page),
                                    QKeySequence(QStringLiteral("Ctrl+%1").arg(page + 1)), [this, page] {
                                        pages_->setCurrentIndex(page);
                                        pages_->current_page().setFocus();
                                    }));
        action->setIcon(pages_->tabIcon(page));
        connect(&document_, &Document::selection_changed, action,
                [this, action, page] { action->setText(pages_->tabText(page)); });
    }
    menu.addSeparator();
    for (const auto& [name, dock] : docks_) {
        menu.addAction(for_project(dock->toggleViewAction()));
    }
    auto& focus = *menu.addMenu(tr("&Go to"));
    for_project(focus.menuAction());
    for (int key = 1; const auto* name : {"project_dock", "inspector_dock", "problems_dock", "timeline_dock",
                                          "playtests_dock"}) {
        for_project(add_command(focus, {}, docks_[name]->windowTitle(),
                                QKeySequence(QStringLiteral("Alt+%1").arg(key++)), [this, name] {
                                    auto& dock = reveal(name);
                                    dock.activateWindow();
                                    dock.widget()->setFocus();
                                }));
    }
    for_project(add_command(menu, {}, tr("&Reset the layout"), {}, [this] { reset_layout(); }));
    menu.addSeparator();
    auto* themes = new QActionGroup(this);
    for (const auto& [theme, text] :
         {std::pair{Theme::light, tr("&Light theme")}, {Theme::dark, tr("&Dark theme")}}) {
        auto* action = themes->addAction(add_command(menu, {}, text, {}, [chosen = theme] {
            QSettings().setValue(theme_setting, chosen == Theme::light ? "light" : "dark");
            apply_theme(chosen);
        }));
        action->setCheckable(true);
        action->setChecked(theme == saved_theme());
    }
}

void MainWindow::add_playtest_menu() {
    auto& menu = *menuBar()->addMenu(tr("&Playtest"));
    for_project(menu.menuAction());
    tool_bar_->addSeparator();
    add_play_controls(menu, *tool_bar_, game_, [this] {
        reveal("player_dock");
        preview_->play();
    });
    lab_.add_commands(menu);
}

void MainWindow::add_tools_and_help_menus() {
    auto& tools = *menuBar()->addMenu(tr("&Tools"));
    auto* find = add_command(tools, "search", tr("&Find anything…"), find_key,
                             [this] { open_command_palette(*this, document_); });
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tool_bar_->addWidget(gap);
    add_with_words(*tool_bar_, find);
    add_with_words(*tool_bar_, export_);

    add_command(*menuBar()->addMenu(tr("&Help")), "info-circle-fill", tr("&About Creel"), {}, [this] {
        QMessageBox box(this);
        prepare_message(
            box, QMessageBox::NoIcon, tr("Creel %1").arg(QCoreApplication::applicationVersion()),
            tr("An editor for a fishing game's content.\nBuilt with Qt %1, and with Bootstrap Icons (MIT).")
                .arg(qVersion()));
        box.setIconPixmap(windowIcon().pixmap(56));
        box.exec();
    });
}

QAction* MainWindow::for_project(QAction* action) {
    project_actions_.push_back(action);
    return action;
}

void MainWindow::follow_project() {
    const bool was_open = centre_->currentWidget() == pages_;
    if (was_open) {
        layout_ = saveState();
    }
    centre_->setCurrentIndex(document_.is_open() ? 1 : 0);
    for (auto* action : project_actions_) {
        action->setEnabled(document_.is_open());
    }
    if (!document_.is_open()) {
        tool_bar_->hide();
        for (const auto& [name, dock] : docks_) {
            dock->hide();
        }
    } else if (!was_open && !restoreState(layout_)) {
        reset_layout();
    }
    update_title();
}

void MainWindow::update_title() {
    setWindowTitle(document_.is_open()
                       ? to_qt(document_.content().project()->name()).simplified().replace("[*]", "[*][*]") +
                             "[*]"
                       : QString());
    setWindowModified(document_.is_modified());
}

void MainWindow::show_wanted_field() {
    if (!pages_->current_page().point_at_selected_field() && document_.selected_record()) {
        reveal("inspector_dock");
        inspector_->point_at_selected_field();
    }
}

void MainWindow::export_pack() {
    finish_typing();
    if (ExportDialog dialog(document_, this); dialog.exec() == QDialog::Accepted) {
        statusBar()->showMessage(dialog.outcome());
    }
}

} // namespace creel
