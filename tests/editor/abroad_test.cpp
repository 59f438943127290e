#include "content/model/json/json_writer.h"
#include "runtime/leaderboard/client/guest_file.h"
#include "runtime/live/live_client.h"
#include "runtime/live/live_host.h"
#include "runtime/pipeline/balance/shards.h"
#include "runtime/pipeline/saves/replay_files.h"
#include "runtime/pipeline/saves/save_file.h"
#include "runtime/player/player_window.h"
#include "runtime/player/session_runner.h"
#include "runtime/session/ranked/client.h"
#include "tests/support/anglers.h"
#include "tests/support/open_editor.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QAction>
#include <QLineEdit>
#include <QSettings>

#include <clocale>

namespace creel::test {

/// Nothing depends on the locale, or on the keyboard's layout.
class AbroadTest : public QObject {
    Q_OBJECT

    static auto with_layout(const QString& layout) {
        if (QProcess::execute("setxkbmap", {layout}) != 0) {
            throw std::runtime_error("setxkbmap failed");
        }
        QGuiApplication::sync();
        return qScopeGuard([] { QProcess::execute("setxkbmap", {"us"}); });
    }

    /// The content as a linked player has it, and a run as the editor hears of it.
    static std::string over_the_live_link(const Snapshot& content, const Run& run) {
        LiveHost host;
        host.publish(content);
        std::ignore = host.listen(QHostAddress::LocalHost, 0, "7KQ2-M90D");
        LiveClient client({"127.0.0.1", host.port()});
        std::string heard;
        QObject::connect(&client, &LiveClient::content_arrived,
                         [&](const Snapshot& arrived) { client.send_run(arrived, run); });
        QObject::connect(&host, &LiveHost::run_arrived,
                         [&](const LiveRun& sent) { heard = sent.playtest->text(); });
        client.pair("7KQ2-M90D");
        if (!QTest::qWaitFor([&heard] { return !heard.empty(); }, 20'000)) {
            throw std::runtime_error("no run arrived");
        }
        return heard;
    }

    /// What each writer gives, also for what its reader has read back.
    static Files everything_written() {
        const Sandbox sandbox;
        Played game(with_field(valley(), "fish/dace", {"weight_lb"}, "1234.567"));
        Run run{.career = game.career};
        game.fish("brook", 2);
        run.inputs = game.inputs;
        Files written;

        const SaveFile save(sandbox.beside("save"));
        std::ignore = save.store({game.career});
        written["save"] = read_text(save.path()) + saved_game_text(save.load().saved.value_or(SavedGame()));

        std::ignore = write_bug_report(game.content, run, "1,5", sandbox.beside("report"));
        const auto report = read_replay_file(sandbox.beside("report")).value();
        written["report"] = read_text(sandbox.beside("report"));
        written["playtest"] = write_json(
            replay(game.content, content_hash(game.content), report.playtest).updated.value_or(Value()));
        written["live"] = over_the_live_link(game.content, run);

        const auto spot = game.content.find(key_of("spots/brook"));
        const Trial trial{.runs = 1500};
        Simulation shard{.trial = Simulation::describe(game.content, *spot, trial)};
        shard.totals = simulate(CastPlan::of(game.content, spot, angler_of(game.content, trial)), trial)
                           .value_or(Totals());
        write_text(sandbox.beside("shard"), write_json(shard.json()));
        written["shard"] = write_json(merge_shards({sandbox.beside("shard")}).value().json());

        auto dive = cast_at(content_of(pond()), "pond", 1);
        zigzag(dive);
        ranked::GuestFile guest(sandbox.beside("guests"), QUrl("http://127.0.0.1:8080/"));
        guest.guest.waiting = {ranked::submission_of("token", dive), 1'700'000'000'000};
        guest.store();
        ranked::GuestFile(sandbox.beside("guests"), QUrl("http://127.0.0.1:8080/")).store();
        written["guest"] = read_text(guest.path());

        DesktopPlatform().keep_settings({});
        QSettings().sync();
        written["settings"] = read_text(QSettings().fileName());
        return written;
    }

private Q_SLOTS:
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread reads the locale meanwhile.
    void what_play_stores_and_sends_is_the_same_with_decimal_commas() {
        const auto plain = everything_written();
        QVERIFY(plain.at("save").find("1234.567") != std::string::npos);
        const QTemporaryDir locales;
        QCOMPARE(
            run_program("localedef", {"-i", "de_DE", "-f", "UTF-8", locales.filePath("de_DE.UTF-8")}).status,
            0);
        qputenv("LOCPATH", locales.path().toUtf8());
        const auto restore = qScopeGuard([usual = QLocale()] {
            qunsetenv("LOCPATH");
            std::ignore = std::setlocale(LC_ALL, "");
            QLocale::setDefault(usual);
        });
        QVERIFY(std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr);
        QLocale::setDefault(QLocale::German);
        for (const auto& [name, bytes] : everything_written()) {
            QVERIFY2(bytes == plain.at(name), name.c_str());
        }
    }
    // NOLINTEND(concurrency-mt-unsafe)

    // xdotool takes a number of two digits as a key's position: 28 is T, 11 is 2, 39 is S and 46 is L.

    void the_players_keys_go_by_position_where_the_layout_lacks_them() {
        SessionRunner runner(Game::Host::standalone);
        auto& game = runner.game();
        game.set_content(content_of(mill_pond()), {.spot = "mill_pond"});
        PlayerWindow window(runner.session());
        window.resize(480, 720);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const RealInput keyboard;
        {
            const auto russian = with_layout("ru");
            press("28");
            QTRY_VERIFY(runner.session().screen().root.find("done") != nullptr);
            press("Escape");
        }
        game.career_play().visit(content_of(valley()), {});
        const auto french = with_layout("fr");
        press("11");
        QTRY_VERIFY(runner.session().screen().root.find("tab1")->is_current);
    }

    void the_editors_shortcuts_do_too_and_typing_stays_as_it_is() {
        OpenEditor editor(valley());
        OpenEditor::jump_to("fish/dace");
        click(find<QLineEdit>(*editor.row("name")));
        press("ctrl+a");
        const RealInput keyboard;
        const auto russian = with_layout("ru");
        press("28 39 Return ctrl+39");
        QTRY_COMPARE(editor.saved("fish/dace")["name"], Value("еы"));
    }

    void a_letter_alone_picks_a_tool_of_the_map() {
        const OpenEditor editor(mill_pond());
        OpenEditor::jump_to("spots/mill_pond");
        click(editor.on_map({0, 0}));
        const auto actions = editor.window.findChildren<QAction*>();
        const auto line = std::ranges::find(actions, QKeySequence(Qt::Key_L), &QAction::shortcut);
        QVERIFY(line != actions.end() && !(*line)->isChecked());
        const RealInput keyboard;
        const auto russian = with_layout("ru");
        press("46");
        QTRY_VERIFY((*line)->isChecked());
    }
};

CREEL_SUITE(AbroadTest);

} // namespace creel::test

#include "abroad_test.moc"
