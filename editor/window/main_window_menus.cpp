#include "editor/pages/table/table_files.h"
#include "editor/panels/browser/browser_dialog.h"
#include "editor/panels/live/live_panel.h"
#include "editor/panels/play_controls.h"
#include "editor/panels/preview_panel.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/record_clipboard.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "editor/window/command_palette.h"
#include "editor/window/files/map_exchange.h"
#include "editor/window/help/help.h"
#include "editor/window/language_menu.h"
#include "editor/window/main_window.h"
#include "editor/window/page_tabs.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QActionGroup>
#include <QCoreApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace creel {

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
    menu.addSeparator();
    add_exchange_commands(menu);
    menu.addSeparator();
    export_ = for_project(add_command(menu, "box-seam", tr("&Export…"), export_key,
                                      [this] { export_as(ExportDialog::Product::pack); }));
    for_project(add_command(menu, {}, tr("Export &game…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                            [this] { export_as(ExportDialog::Product::game); }));
    for_project(add_command(menu, {}, tr("Export for the &web…"), {},
                            [this] { export_as(ExportDialog::Product::web); }));
    menu.addSeparator();
    for_project(
        add_command(menu, {}, tr("&Close project"), Qt::CTRL | Qt::Key_W, [this] { files_.close(); }));
    add_command(menu, {}, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::add_exchange_commands(QMenu& menu) {
    for_project(add_command(menu, "table", tr("&Import a table…"), Qt::CTRL | Qt::Key_I,
                            [this] { import_table_file(document_, this); }));
    for_project(
        add_command(menu, {}, tr("Export the &table…"), {}, [this] { export_table_file(document_, this); }));
    for_project(add_command(menu, "map", tr("Import a Tiled &map…"), {},
                            [this] { import_map_file(document_, this); }));
    for_project(add_command(menu, {}, tr("Export the map for Tile&d…"), {}, [this] {
        if (const auto path = export_map_file(document_, this); !path.isEmpty()) {
            statusBar()->showMessage(tr("Wrote %1, with its tileset beside it.").arg(path));
        }
    }));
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
    menu.addActions(clipboard_actions(this, document_));
}

void MainWindow::add_view_menu() {
    auto& menu = *menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < pages_->count(); ++page) {
        auto* action = for_project(add_command(
            menu, {}, pages_->title_of(page),
            QKeySequence(page < 10 ? QStringLiteral("Ctrl+%1").arg((page + 1) % 10) : "Ctrl+Shift+A"),
            [this, page] {
                fill_->setChecked(false);
                pages_->setCurrentIndex(page);
                pages_->focus_page();
            }));
        action->setIcon(pages_->tabIcon(page));
    }
    menu.addSeparator();
    for (const auto& [name, dock] : docks_) {
        menu.addAction(for_project(dock->toggleViewAction()));
    }
    auto& focus = *menu.addMenu(tr("&Go to"));
    for_project(focus.menuAction());
    for (int key = 1; const auto* name : {"project_dock", "inspector_dock", "problems_dock", "timeline_dock",
                                          "playtests_dock", "live_dock", "history_dock", "player_dock"}) {
        for_project(add_command(focus, {}, docks_[name]->windowTitle(),
                                QKeySequence(QStringLiteral("Alt+%1").arg(key++)), [this, name] {
                                    auto& dock = reveal(name);
                                    dock.activateWindow();
                                    dock.widget()->setFocus();
                                }));
    }
    fill_ = for_project(add_command(menu, {}, tr("&Fill the window with the player"), Qt::Key_F4, [] {}));
    fill_->setObjectName("fill_with_player");
    fill_->setCheckable(true);
    connect(fill_, &QAction::toggled, this, &MainWindow::fill_with_player);
    for (const auto& [layout, text, key] :
         {std::tuple{DockLayout::designing, tr("Layout for d&esigning"), Qt::Key_D},
          {DockLayout::testing, tr("Layout for &testing"), Qt::Key_T}}) {
        for_project(add_command(menu, {}, text, Qt::CTRL | Qt::SHIFT | key, [this, chosen = layout] {
            fill_->setChecked(false);
            use_layout(chosen);
        }));
    }
    menu.addSeparator();
    auto* themes = new QActionGroup(this);
    for (const auto& [theme, text] :
         {std::pair{Theme::light, tr("&Light theme")}, {Theme::dark, tr("&Dark theme")}}) {
        auto* action =
            themes->addAction(add_command(menu, {}, text, {}, [chosen = theme] { choose_theme(chosen); }));
        action->setCheckable(true);
        action->setChecked(theme == saved_theme());
    }
    add_language_menu(menu, *this, document_);
}

void MainWindow::add_playtest_menu() {
    auto& menu = *menuBar()->addMenu(tr("&Playtest"));
    for_project(menu.menuAction());
    tool_bar_->addSeparator();
    add_play_controls(menu, *tool_bar_, document_, session(), [this] {
        reveal("player_dock");
        preview_->play();
    });
    playtest_actions_.add_commands(menu);
    menu.addSeparator();
    add_command(menu, "lightning", tr("Start the live lin&k"), Qt::CTRL | Qt::Key_L, [this] {
        reveal("live_dock");
        live_->start();
    });
    add_command(menu, {}, tr("Play &in a browser"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] {
        finish_typing();
        browser_ = browser_ != nullptr ? browser_ : new BrowserDialog(document_, this);
        browser_->play();
    });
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

    auto& help = *menuBar()->addMenu(tr("&Help"));
    help_ = new Help(
        help, [this] { return document_.is_open() ? &pages_->current_page() : centre_->currentWidget(); });
    add_command(help, "info-circle-fill", tr("&About Creel"), {}, [this] {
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

} // namespace creel
