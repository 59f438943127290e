#include "editor/panels/playtest/playtest_actions.h"

#include "content/check/career_content.h"
#include "content/model/edit/record_edits.h"
#include "content/model/game_id.h"
#include "content/model/id.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/scenario.h"
#include "content/model/kinds/spot.h"
#include "content/model/limits.h"
#include "content/pack/pack.h"
#include "content/store/scratch_folder.h"
#include "editor/panels/playtest/leaderboard_dialog.h"
#include "editor/panels/playtest/local_server.h"
#include "editor/panels/playtest/scenario_dialog.h"
#include "editor/panels/playtest/timeline_panel.h"
#include "editor/panels/preview_panel.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/overwrite.h"
#include "editor/widgets/path_box.h"
#include "editor/widgets/widgets.h"
#include "runtime/core/career/status.h"
#include "runtime/core/career/step.h"
#include "runtime/language/text.h"
#include "runtime/pipeline/checks/career_findings.h"
#include "runtime/pipeline/saves/replay_files.h"
#include "runtime/player/desktop_platform.h"
#include "runtime/player/listen.h"
#include "runtime/replay/ranked_dive.h"
#include "runtime/replay/walkthrough_lines.h"
#include "runtime/session/play/game.h"
#include "runtime/session/screens/forms/report_form.h"

#include <QDateTime>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QMainWindow>
#include <QMenu>
#include <QStandardPaths>

namespace creel {
namespace {

struct PlaytestWords {
    Q_DECLARE_TR_FUNCTIONS(PlaytestActions)
};

QString report_filter() {
    return PlaytestWords::tr("Bug reports (*.creelbug);;Playtests (*.json)");
}

/// Asks for one thing and a note. None if it was cancelled.
std::optional<std::string> ask_with_note(QDialog& dialog, const QString& title, const QString& label,
                                         QWidget* field, const QString& remark = {}) {
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(520);
    auto* note = new QLineEdit;
    note->setPlaceholderText(PlaytestWords::tr("What happened, and what should have"));
    auto* form = new QFormLayout(&dialog);
    form->addRow(label, field);
    form->addRow(PlaytestWords::tr("No&te"), note);
    if (!remark.isEmpty()) {
        auto* words = muted_label(remark);
        words->setObjectName("remark");
        form->addRow(words);
    }
    add_dialog_buttons(dialog, *form, PlaytestWords::tr("Save"));
    // A file has a name that will do, and a playtest wants one.
    (dynamic_cast<PathBox*>(field) != nullptr ? note : field)->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(note->text().toStdString()) : std::nullopt;
}

} // namespace

PlaytestActions::PlaytestActions(Document& document, Game& game, PreviewPanel& preview,
                                 TimelinePanel& timeline, std::function<void(const QString&)> reveal)
    : document_(document), game_(game), preview_(preview), timeline_(timeline), reveal_(std::move(reveal)) {
    // Making one removes the folder that a killed editor's local server left.
    std::ignore = ScratchFolder::make_in(QDir::tempPath());
}

PlaytestActions::~PlaytestActions() = default;

void PlaytestActions::add_commands(QMenu& menu) {
    menu.addSeparator();
    auto* scenario =
        add_command(menu, "person-gear", tr("S&cenario…"), Qt::CTRL | Qt::Key_F5, [this] { set_scenario(); });
    for (const int direction : {-1, 1}) {
        add_command(menu, direction < 0 ? "caret-left-fill" : "caret-right-fill",
                    direction < 0 ? tr("Step b&ack") : tr("Step &on"),
                    direction < 0 ? Qt::Key_F9 : Qt::Key_F10, [this, direction] {
                        reveal_("timeline_dock");
                        timeline_.step(direction);
                    });
    }
    menu.addSeparator();
    auto* playtest = add_command(menu, "record-circle", tr("Save as p&laytest…"), Qt::Key_F11,
                                 [this] { save_playtest(); });
    auto* report =
        add_command(menu, "bug", tr("Save bug &report…"), Qt::Key_F12, [this] { save_bug_report(); });
    add_command(menu, "folder2-open", tr("Op&en bug report…"), Qt::CTRL | Qt::Key_F12,
                [this] { open_bug_report(); });
    timeline_.offer({scenario, playtest, report});
    add_leaderboard_commands(menu);

    const auto follow = [this, playtest, report] {
        const bool has_run =
            game_.is_in_career() || ((game_.stage() == Stage::playing || game_.stage() == Stage::result) &&
                                     game_.watch_caption().empty());
        playtest->setEnabled(has_run);
        report->setEnabled(has_run);
    };
    listen(game_.changed, report, follow);
    follow();
}

void PlaytestActions::open_playtest(const RecordPtr& playtest, const std::optional<Snapshot>& as_played,
                                    const ReportOrigin& origin) {
    const auto content = as_played.value_or(document_.content());
    const auto replayed = replay(content, content_hash(content), playtest);
    const auto& run = replayed.run;
    if (run.career && !is_sandbox(content)) {
        preview_.show_run(run, replayed.step, as_played);
    } else if (!run.career && !run.inputs.empty()) {
        preview_.show_moment({run.inputs.front().id, run.angler, run.inputs.front().recording}, as_played);
    } else if (replayed.difference) {
        show_failure(window(), tr("The run cannot be shown."),
                     {.cause = Failure::Cause::content, .message = replayed.difference->message});
        return;
    }
    QStringList words{to_qt(playtest->as<Playtest>().note)};
    if (replayed.difference) {
        game_.scrub(replayed.position);
        words.prepend(tr("The run first differs here. %1").arg(translated(replayed.difference->message)));
    }
    if (!origin.version.empty()) {
        words << tr("From Creel %1: %2").arg(to_qt(origin.version), to_qt(origin.platform)).left(300);
    }
    words.removeAll(QString());
    timeline_.set_origin(words.join('\n'), QImage::fromData(QByteArrayView(origin.screenshot), "PNG"));
    reveal_("timeline_dock");
    reveal_("player_dock");
}

void PlaytestActions::open_play(const Finding& finding) {
    const auto shipped = playable_career(document_.content());
    auto inputs = walkthrough_inputs(finding.inputs);
    if (!shipped || !inputs) {
        return;
    }
    reveal_("timeline_dock");
    reveal_("player_dock");
    timeline_.show_play(*shipped, std::move(*inputs), translated(finding.message));
}

QWidget* PlaytestActions::window() const {
    return preview_.window();
}

void PlaytestActions::set_scenario() {
    const auto& content = document_.content();
    CareerLog log;
    auto start = game_.career_play().career();
    if (start.place.empty()) {
        start = is_sandbox(content) ? Career{.seed = game_.seed(), .minutes = game_.is_night() ? 0 : 720}
                                    : start_career(content, game_.seed(), log);
    }
    game_.set_paused(true);
    ScenarioDialog dialog(document_, start, window());
    if (const auto selected = document_.selected_record();
        selected && &selected->kind() == &Scenario::kind()) {
        dialog.load(*selected);
    }
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    timeline_.set_origin({});
    if (const auto career = dialog.career(); !career.place.empty()) {
        preview_.take_up(career);
    } else {
        preview_.show_moment({document_.spot() ? document_.spot()->id() : std::string(),
                              CareerStatus(content, career).angler(),
                              {.seed = career.seed}},
                             std::nullopt);
        game_.leave();
    }
    reveal_("timeline_dock");
    reveal_("player_dock");
    preview_.setFocus();
}

void PlaytestActions::save_playtest() {
    game_.set_paused(true);
    const auto run = game_.run_so_far().value_or(Run());
    QDialog dialog(window());
    dialog.setObjectName("playtest_dialog");
    auto* name = new QLineEdit(shown_name(game_.content(), Spot::kind(), game_.subject().spot));
    name->selectAll();
    const auto note = ask_with_note(dialog, tr("Save as playtest"), tr("&Name"), name);
    if (!note) {
        return;
    }
    const auto& content = document_.content();
    const RecordKey key{&Playtest::kind(), free_id(content, Playtest::kind(),
                                                   id_from_name(name->text().toStdString(), "playtest"))};
    // It is kept whole while it fits in a record. One from a new game can then prove a goal.
    const auto whole = game_.run_so_far(Game::Span::whole);
    auto recorded = record_playtest(content, whole.value_or(run), *note);
    if (whole && (!recorded || write_json(*recorded).size() > limits::record_bytes / 2)) {
        recorded = record_playtest(content, run, *note);
    }
    const auto edit = recorded.and_then([&](Value fields) {
        fields["name"] = name->text().toStdString();
        return add_record(content, key, std::move(fields));
    });
    if (!edit) {
        show_failure(window(), tr("The run does not replay on today's content."),
                     {.cause = Failure::Cause::content, .message = edit.error()});
        return;
    }
    document_.apply(*edit);
    reveal_("playtests_dock");
}

void PlaytestActions::save_bug_report() {
    const DesktopPlatform platform;
    const ReportOrigin origin{platform.description(), platform.screenshot()};
    game_.set_paused(true);
    const auto run = game_.run_so_far().value_or(Run());
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    QDialog dialog(window());
    dialog.setObjectName("bug_report_dialog");
    auto* file = new PathBox(
        folder.filePath(QDateTime::currentDateTime().toString("'bug'-yyyyMMdd-HHmmss") + bug_report_suffix),
        [&dialog](const QString& path) {
            return QFileDialog::getSaveFileName(&dialog, dialog.windowTitle(), path, report_filter(), nullptr,
                                                QFileDialog::DontConfirmOverwrite);
        });
    file->box().selectAll();
    const auto note = ask_with_note(dialog, tr("Save bug report"), tr("&File"), file,
                                    to_qt(report_contents_words(translation(), game_)));
    auto path = folder.absoluteFilePath(file->path());
    path += path.endsWith(bug_report_suffix) ? "" : bug_report_suffix;
    if (!note) {
        return;
    }
    const auto written = write_or_ask(window(), [&](Force force) {
        return write_bug_report(game_.content(), run, *note, path, force, origin);
    });
    if (!written && written.error().cause != Failure::Cause::cancelled) {
        show_failure(window(), tr("The bug report was not saved."), written.error());
    }
}

void PlaytestActions::add_leaderboard_commands(QMenu& menu) {
    menu.addSeparator();
    auto* main_window = qobject_cast<QMainWindow*>(menu.parentWidget()->window());
    add_command(menu, "trophy", tr("Local leaderboard ser&ver…"), {}, [this, main_window] {
        if (!local_server_) {
            local_server_ =
                std::make_unique<LocalServer>(document_, *main_window, [this] { open_leaderboard_run(); });
        }
        local_server_->bring_up();
    });
    add_command(menu, "people", tr("Bro&wse a leaderboard…"), {}, [this] { open_leaderboard_run(); });
}

void PlaytestActions::open_leaderboard_run() {
    const auto own_hash = pack_hash(document_.content());
    LeaderboardDialog dialog(local_server_ ? local_server_->url() : QUrl(), own_hash, window());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const auto& run = dialog.run();
    const bool is_other = run.pack_hash != own_hash;
    const auto as_played =
        is_other && local_server_ ? local_server_->content_with(run.pack_hash) : std::nullopt;
    if (!as_played && !document_.content().find(Spot::kind(), run.spot)) {
        show_failure(
            window(), tr("The run cannot be shown."),
            {.cause = Failure::Cause::content,
             .message = {phrase("It was played on other content, at %1, a spot that this project lacks."),
                         {in_quotes(run.spot)}}});
        return;
    }
    if (local_server_) {
        local_server_->hide();
    }
    preview_.show_moment({run.spot, ranked_angler(), run.recording}, as_played);
    QStringList origin{tr("Run %1 of the leaderboard, by %2, scored %3.")
                           .arg(QString::number(run.id), to_qt(run.name), QString::number(run.score))};
    if (is_other || run.rules_version > rules_version) {
        origin << (as_played  ? tr("It was played on other content. Untick As played to see it on today's.")
                   : is_other ? tr("It was played on other content, so it may go otherwise here.")
                              : tr("It was played under other rules, so it may go otherwise here."));
    }

    timeline_.set_origin(origin.join(' '));
    reveal_("timeline_dock");
    reveal_("player_dock");
}

void PlaytestActions::open_bug_report(QString path) {
    if (path.isEmpty()) {
        path = QFileDialog::getOpenFileName(window(), tr("Open bug report"), {}, report_filter());
    }
    if (path.isEmpty()) {
        return;
    }
    if (const auto file = read_replay_file(path)) {
        open_playtest(file->playtest, file->content, file->origin);
        // Another game's report can be shown only as it was played.
        const auto& today = document_.content();
        if (file->content && game_id(*file->content) == game_id(today) &&
            is_sandbox(*file->content) == is_sandbox(today) &&
            (game_.is_in_career() || today.find(Spot::kind(), game_.subject().spot))) {
            preview_.set_as_played(false);
        }
    } else {
        show_failure(window(), tr("The bug report cannot be opened."), file.error());
    }
}

} // namespace creel
