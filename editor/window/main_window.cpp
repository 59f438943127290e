#include "editor/window/main_window.h"

#include "content/model/edit/reference_edits.h"
#include "editor/inspector/inspector.h"
#include "editor/pages/balance/sweep_dialog.h"
#include "editor/pages/table/table_files.h"
#include "editor/panels/browser/browser_dialog.h"
#include "editor/panels/live/live_panel.h"
#include "editor/panels/playtest/coverage_list.h"
#include "editor/panels/playtest/playtests_panel.h"
#include "editor/panels/playtest/timeline_panel.h"
#include "editor/panels/preview_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/project_tree.h"
#include "editor/panels/proof_progress.h"
#include "editor/widgets/cramped_scroller.h"
#include "editor/widgets/focus_ring.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/record_drag.h"
#include "editor/widgets/tab_order.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "editor/window/files/dropped_file.h"
#include "editor/window/files/map_exchange.h"
#include "editor/window/help/help.h"
#include "editor/window/layout_keys.h"
#include "editor/window/page_tabs.h"
#include "editor/window/welcome_page.h"
#include "runtime/language/language.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>
#include <QUndoView>

namespace creel {
namespace {

constexpr auto layout_setting = "window/layout";
/// Raised with each new dock, which an older layout would leave hidden.
constexpr int layout_version = 1;
constexpr auto geometry_setting = "window/geometry";

} // namespace

void prepare_application() {
    QCoreApplication::setOrganizationName("Creel");
    QCoreApplication::setApplicationName("creel-editor");
    QCoreApplication::setApplicationVersion(CREEL_VERSION);
    QGuiApplication::setApplicationDisplayName("Creel");
    speak(saved_language());
    apply_theme(saved_theme());
    tab_in_reading_order();
    ring_the_focus();
    take_shortcuts_by_position();
}

MainWindow::MainWindow()
    : files_(document_, *this), centre_(new QStackedWidget),
      pages_(new PageTabs(document_, player_.session())),
      preview_(new PreviewPanel(document_, player_.session())), inspector_(new Inspector(document_)),
      timeline_(new TimelinePanel(game_, *preview_)),
      playtest_actions_(document_, game_, *preview_, *timeline_,
                        [this](const QString& dock) { reveal(dock); }),
      live_(new LivePanel(
          document_,
          [this](const LiveRun& run) { playtest_actions_.open_playtest(run.playtest, run.content); })),
      tool_bar_(addToolBar(tr("Tool bar"))), layout_(QSettings().value(layout_setting).toByteArray()) {
    setWindowIcon(icon("creel"));
    setAcceptDrops(true);
    QCoreApplication::instance()->installEventFilter(this);
    centre_->addWidget(
        scrolling_if_cramped(new WelcomePage(files_, [this] { help_->open({"tutorial.md"}); })));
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
    summary_ = new QLabel;
    summary_->setObjectName("status_summary");
    summary_->setContentsMargins(0, 0, 6, 0);
    statusBar()->addPermanentWidget(new ProofProgress(document_.proofs()));
    statusBar()->addPermanentWidget(summary_);

    connect(&document_, &Document::opened, this, &MainWindow::follow_project);
    connect(&document_, &Document::content_changed, this, &MainWindow::update_title);
    connect(&document_, &Document::field_wanted, this, &MainWindow::show_wanted_field);
    connect(&document_, &Document::sweep_wanted, this, [this](const RecordKey& record, const Path& field) {
        if (const auto knob = Knob::at(document_.content(), record, field)) {
            SweepDialog(document_, *knob, this).exec();
        } else {
            statusBar()->showMessage(tr("Only a plain number can be swept."), 6000);
        }
    });
    connect(&document_, &Document::folder_changed, this, &MainWindow::update_title);
    connect(&document_, &Document::saved, this, [this] { statusBar()->showMessage(tr("Saved"), 3000); });
    connect(&files_.outside_changes(), &OutsideChanges::loaded, this, [this](int records) {
        statusBar()->showMessage(tr("Loaded changes from disk. Records changed: %1").arg(records), 6000);
    });
    connect(&document_, &Document::findings_changed, this, [this] {
        show_summary();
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
    game_.changed.disconnect_all();
    game_.framed.disconnect_all();
    session().preferences().changed.disconnect_all();
    for (const auto& [name, dock] : docks_) {
        delete dock;
    }
    delete browser_;
    delete centre_;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.may_quit());
    fill_->setChecked(false);
    QSettings settings;
    settings.setValue(geometry_setting, saveGeometry());
    settings.setValue(layout_setting, document_.is_open() ? saveState(layout_version) : layout_);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        files_.outside_changes().look_again();
    }
    QMainWindow::changeEvent(event);
}

Edit MainWindow::edit_for_drop(const QMimeData& drag) const {
    const auto& content = document_.content();
    const auto keys = records_dragged_in(drag, content);
    for (const auto& holder : {document_.selected_record(), document_.spot()}) {
        if (holder && !keys.empty() && !lists_for(*holder, *keys.front().kind).empty()) {
            return put_into(content, *holder, keys);
        }
    }
    return {};
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const auto paths = dropped_paths(*event->mimeData());
    if (paths.isEmpty() ? !edit_for_drop(*event->mimeData()).empty()
                        : document_.is_open() || sort_of_file(paths.front()) == FileSort::project) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    document_.apply(edit_for_drop(*event->mimeData()));
    // Later, or the program that it came from would wait for the dialogs.
    QTimer::singleShot(0, this, [this, paths = dropped_paths(*event->mimeData())] {
        activateWindow();
        for (const auto& path : paths) {
            take_file(path);
        }
    });
}

void MainWindow::open_bug_report(const QString& path) {
    if (const auto latest = ProjectFiles::recent().value(0); !document_.is_open() && !latest.isEmpty()) {
        files_.open(latest);
    }
    if (document_.is_open()) {
        playtest_actions_.open_bug_report(path);
    } else {
        show_failure(this, tr("The bug report cannot be opened."),
                     {.message = {phrase("Open or make any project first, and then drop %1 on the window."),
                                  {path.toStdString()}}});
    }
}

void MainWindow::take_file(const QString& path) {
    const auto sort = sort_of_file(path);
    if (sort == FileSort::project) {
        files_.open(path);
    } else if (!document_.is_open()) {
        return;
    } else if (sort == FileSort::map) {
        import_map_file(document_, this, path);
    } else if (sort == FileSort::replay) {
        playtest_actions_.open_bug_report(path);
    } else {
        import_table_file(document_, this, path);
    }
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
    auto* tree = new ProjectTree(document_);
    connect(tree, &ProjectTree::record_opened, this, [this] { reveal("inspector_dock"); });
    add("project_dock", tr("Project"), tree);
    add("player_dock", tr("Player"), preview_);
    add("inspector_dock", tr("Inspector"), inspector_);
    auto* problems = new ProblemsPanel(document_);
    connect(problems, &ProblemsPanel::play_wanted, this,
            [this](const Finding& finding) { playtest_actions_.open_play(finding); });
    add("problems_dock", tr("Problems"), problems);
    auto* playtests = new PlaytestsPanel(
        document_, [this](const RecordPtr& playtest) { playtest_actions_.open_playtest(playtest); });
    auto* coverage = new CoverageList(document_);
    auto* tests_and_coverage = new QSplitter;
    tests_and_coverage->addWidget(playtests);
    tests_and_coverage->addWidget(coverage);
    tests_and_coverage->setSizes({700, 260});
    tests_and_coverage->setFocusProxy(playtests);
    connect(playtests, &PlaytestsPanel::replayed, this,
            [this, coverage](int broken, const std::set<RecordKey>& touched) {
                coverage->show_touched(touched);
                broken_playtests_ = broken;
                show_summary();
                docks_["playtests_dock"]->setWindowTitle(
                    broken == 0 ? tr("Playtests") : tr("Playtests (%1 broken)").arg(broken));
            });
    add("timeline_dock", tr("Timeline"), timeline_);
    add("playtests_dock", tr("Playtests"), tests_and_coverage);
    add("live_dock", tr("Live link"), live_);
    connect(live_, &LivePanel::title_changed, docks_["live_dock"], &QWidget::setWindowTitle);
    connect(live_, &LivePanel::run_arrived, this, [this](const LiveRun& run) {
        if (game_.stage() != Stage::playing || game_.is_paused()) {
            playtest_actions_.open_playtest(run.playtest, run.content);
            statusBar()->showMessage(tr("The timeline shows a run from %1.").arg(run.player), 6000);
        }
    });
    add("history_dock", tr("History"), history);
    use_layout(DockLayout::designing);
}

void MainWindow::use_layout(DockLayout layout) {
    arrange_docks(*this, docks_, layout);
    tool_bar_->show();
}

void MainWindow::show_summary() {
    const auto findings = summarise(document_.findings());
    summary_->setText(
        !document_.is_open() ? QString()
        : broken_playtests_ == 0
            ? findings
            : QStringLiteral("%1. %2").arg(
                  translated(phrase("%1 (playtest is|playtests are) broken"), broken_playtests_), findings));
}

void MainWindow::fill_with_player(bool fills) {
    centralWidget()->setVisible(!fills);
    if (!fills) {
        restoreState(layout_, layout_version);
        return;
    }
    layout_ = saveState(layout_version);
    for (const auto& [name, dock] : docks_) {
        dock->setVisible(dock->widget() == preview_);
    }
    docks_["player_dock"]->setFloating(false);
    preview_->setFocus();
}

QDockWidget& MainWindow::reveal(const QString& name) {
    fill_->setChecked(fill_->isChecked() && name == "player_dock");
    auto& dock = *docks_.at(name);
    dock.show();
    dock.raise();
    if ((name == "timeline_dock" || name == "live_dock") && dock.height() < height() / 5) {
        resizeDocks({&dock}, {height() / 4}, Qt::Vertical);
    }
    return dock;
}

void MainWindow::follow_project() {
    fill_->setChecked(false);
    const bool was_open = centre_->currentWidget() == pages_;
    if (was_open) {
        layout_ = saveState(layout_version);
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
    } else if (!was_open && !restoreState(layout_, layout_version)) {
        use_layout(DockLayout::designing);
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

void MainWindow::export_as(ExportDialog::Product product) {
    finish_typing();
    if (ExportDialog dialog(document_, this, product); dialog.exec() == QDialog::Accepted) {
        statusBar()->showMessage(dialog.outcome());
    }
}

} // namespace creel
