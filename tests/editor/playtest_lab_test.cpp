#include "editor/pages/map/map_canvas.h"
#include "runtime/pipeline/saves/replay_files.h"
#include "runtime/player/player_window.h"
#include "runtime/player/session_runner.h"
#include "tests/support/models.h"
#include "tests/support/open_editor.h"
#include "tests/support/puzzles.h"
#include "tests/support/robot.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QStandardPaths>
#include <QTabBar>
#include <QTreeWidget>

namespace creel::test {

class PlaytestLabTest : public QObject {
    Q_OBJECT

    static FightProgress progress_of(const Game& game) {
        return game.fight_progress() != nullptr ? *game.fight_progress() : FightProgress();
    }

    static QString cell(const OpenEditor& editor, const QString& list, int row, int column) {
        const auto* item = find<QTreeWidget>(editor.window, list)->topLevelItem(row);
        return item != nullptr ? item->text(column) : QString();
    }

    static void choose_tab(const OpenEditor& editor, int index) {
        const auto* tabs = find<QTabBar>(editor.window, "balance_tabs");
        click(tabs->mapToGlobal(tabs->tabRect(index).center()));
    }

    static void lose_a_forced_fish_and_try_again(OpenEditor& editor, const QString& report) {
        auto& game = editor.window.game();
        QVERIFY(in_dialog([] { press("ctrl+F5"); },
                          [](QWidget&) {
                              type("3");
                              press("alt+r alt+f");
                              type("Huchen");
                              press("Return");
                          }));
        QTRY_COMPARE(game.career_play().career().place, "the_gorge");
        QCOMPARE(game.career_play().career().tier, 3);
        QCOMPARE(game.career_play().career().gear.front(), "kingfisher_rod");

        game.set_turn_based(true);
        press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(progress_of(game).part == FightProgress::Part::beats, 20'000);
        QCOMPARE(game.run()->plan().candidates().front().record->id(), "huchen");
        while (progress_of(game).ending == Ending::none) {
            press("space");
        }
        QTRY_COMPARE(game.stage(), Stage::result);
        const auto lost = progress_of(game);
        QCOMPARE(lost.ending, Ending::snagged);
        QCOMPARE(game.career_play().career().draws, 1);

        press("F9 F9 F9 F9 F9");
        QCOMPARE(progress_of(game).beats, lost.beats - 5);
        QCOMPARE(game.career_play().career().draws, 0);
        QCOMPARE(game.whole_cast().value_or(*game.run()).cast().hooked.at(0).ending, Ending::snagged);
        click(find(editor.window, "play_on"));
        press("1");
        QCOMPARE(progress_of(game).beats, lost.beats - 4);
        QCOMPARE(game.run()->recording().inputs.back().input.value, Action::yank(Yank::toward_angler).code());

        QVERIFY(in_dialog([] { press("F12"); },
                          [&report](QWidget&) {
                              type("It will not tire");
                              press("alt+f ctrl+a");
                              type(report + '\n');
                          }));
    }

private Q_SLOTS:
    void a_tester_reports_a_moment_and_a_designer_changes_it_and_keeps_it_as_a_test() {
        QTest::failOnWarning(QRegularExpression(".*"));
        const Sandbox mail;
        const auto report = mail.beside("gorge.creelbug");
        FightProgress reported;
        {
            OpenEditor tester;
            lose_a_forced_fish_and_try_again(tester, report);
            reported = progress_of(tester.window.game());
        }
        QCOMPARE(QTest::currentTestFailed(), false);

        OpenEditor editor;
        auto& game = editor.window.game();
        QVERIFY(in_dialog([] { press("ctrl+F12"); }, [&report](QWidget&) { type(report + '\n'); }));
        QTRY_VERIFY(progress_of(game) == reported);
        QTRY_VERIFY(find<QLabel>(editor.window, "remark")->text().contains("It will not tire"));

        OpenEditor::jump_to("tiles/open_water");
        editor.retype("drain", "3\n");
        QTRY_VERIFY(progress_of(game).state.stamina < reported.state.stamina);
        QVERIFY(progress_of(game).beats == reported.beats &&
                progress_of(game).state.cell == reported.state.cell);
        QTRY_VERIFY(find<QLabel>(editor.window, "remark")->text().contains("first differs"));
        click(find<QCheckBox>(editor.window, "as_played"));
        QTRY_VERIFY(progress_of(game) == reported);
        click(find<QCheckBox>(editor.window, "as_played"));

        QVERIFY(in_dialog([] { press("F11"); }, [](QWidget&) { type("A tireless fish\n"); }));
        press("ctrl+s");
        QTRY_VERIFY(editor.sandbox.files().contains("playtests/a_tireless_fish.json"));
        const auto kept = run_creel({"replay", editor.sandbox.project(),
                                     editor.sandbox.path_of("playtests/a_tireless_fish.json"), "--json"});
        QVERIFY2(kept.at({"matches"}) == Value(true) && kept.at({"same_content"}) == Value(true),
                 qPrintable(kept.out + kept.err));
    }

    void an_edit_shows_which_playtest_it_broke_and_its_outcome_can_be_accepted() {
        const Files playtest{
            {"playtests/cast.json",
             R"({"rules_version": 1, "expect": {"landed": {"dace": 1}}, "inputs": ["cast brook", "0 end"]})"}};
        OpenEditor editor(valley(playtest));
        press("alt+5");
        QTRY_COMPARE(cell(editor, "playtests", 0, 1), "It comes out as recorded.");
        OpenEditor::jump_to("fish/dace");
        editor.retype("points", "4\n");
        QTRY_COMPARE(cell(editor, "playtests", 0, 1), "Score: 4, where the playtest expects 0.");
        const auto* list = find<QTreeWidget>(editor.window, "playtests");
        click(middle_of(*list, list->model()->index(0, 2)));
        QTRY_COMPARE(editor.written("playtests/cast", {"expect", "score"}), Value(4));
        press("Return");
        QTRY_COMPARE(editor.window.game().stage(), Stage::result);
    }

    void the_bug_report_dialog_names_the_drafts_and_models_that_go_in() {
        auto files = pond_with_plank();
        files["fish/secret.json"] = R"({"draft": true})";
        OpenEditor editor(files);
        OpenEditor::jump_to("spots/pond");
        press("F5");
        QTRY_COMPARE(editor.window.game().stage(), Stage::playing);
        QVERIFY(in_dialog([] { press("F12"); },
                          [](QWidget& dialog) {
                              const auto text = find<QLabel>(dialog, "remark")->text();
                              press("Escape");
                              QVERIFY2(text.contains("fish/secret") && text.contains("assets/plank.gltf"),
                                       qPrintable(text));
                          }));
    }

    void the_export_dialog_counts_no_playtest() {
        OpenEditor editor(valley({{"playtests/cast.json", "{}"}}));
        const auto packed = editor.sandbox.files().size() - 1;
        QVERIFY(in_dialog([] { press("ctrl+e"); },
                          [packed](QWidget& dialog) {
                              const auto text = find<QLabel>(dialog, "contents")->text();
                              press("Escape");
                              QVERIFY2(text.endsWith(QString("with %1 records").arg(packed)),
                                       qPrintable(text));
                          }));
    }

    void a_player_saves_a_bug_report_in_the_middle_of_a_cast() {
        QTest::failOnWarning(QRegularExpression(".*"));
        const Sandbox home;
        const auto usual_home = qgetenv("HOME");
        qputenv("HOME", home.beside("home").toUtf8());
        const auto restore = qScopeGuard([&usual_home] { qputenv("HOME", usual_home); });
        SessionRunner runner(Game::Host::standalone);
        auto& game = runner.game();
        game.set_content(content_of(pond()), {.spot = "pond"});
        PlayerWindow window(runner.session());
        window.resize(480, 720);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        press("space");
        QTRY_COMPARE(game.run()->cast().dive.phase, DivePhase::descend);
        press("Left F12");
        type("a ragged fin\n");
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
        QTRY_COMPARE(folder.entryList({"*.creelbug"}, QDir::Files, QDir::Time).size(), 1);
        const auto report =
            read_replay_file(folder.filePath(folder.entryList({"*.creelbug"}).front())).value();
        QCOMPARE(report.playtest->as<Playtest>().note, "a ragged fin");
        QVERIFY(replay(game.content(), content_hash(game.content()), report.playtest)
                    .last_cast.value_or(Moment())
                    .recording == game.run()->recording());
    }

    void the_balance_page_follows_an_edit_and_makes_a_target() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor(valley());
        OpenEditor::jump_to("spots/mill_pond");
        press("ctrl+8");
        QTRY_VERIFY(cell(editor, "figures", 0, 1).contains("% ± "));
        QTRY_VERIFY(count_pixels(screenshot(*find(editor.window, "histogram")),
                                 [](QColor colour) { return colour.saturation() > 100; }) > 500);
        click(find(editor.window, "add_target"));
        QTRY_VERIFY(cell(editor, "targets", 0, 0).startsWith("Win rate"));
        QTRY_COMPARE(editor.problems(), QStringList());

        OpenEditor::jump_to("fish/perch");
        editor.retype("tile.stamina", "900\n");
        QTRY_VERIFY(cell(editor, "figures", 0, 2).startsWith("▼"));
        QTRY_COMPARE(editor.problems(), QStringList{"target-missed"});
        choose_tab(editor, 1);
        QTRY_VERIFY(cell(editor, "tier_grid", 0, 1).contains("% ± "));
        choose_tab(editor, 2);
        QTRY_COMPARE_WITH_TIMEOUT(cell(editor, "pace", 0, 0), "Errand", 30'000);
    }

    void the_map_shows_where_fights_go_and_a_piece_its_effect() {
        OpenEditor editor(mill_pond());
        const auto shaded = [&editor] {
            return count_pixels(screenshot(*find<MapCanvas>(editor.window)), [](QColor colour) {
                return colour.hue() > 270 && colour.hue() < 320 && colour.saturation() > 90;
            });
        };
        const auto plain = shaded();
        click(find(editor.window, "traffic_overlay"));
        QTRY_VERIFY(shaded() > plain + 3000);
        press("ctrl+5 w");
        QTRY_COMPARE(cell(editor, "piece_effects", 0, 0), "Mill Pond");
        QVERIFY(cell(editor, "piece_effects", 0, 3).startsWith("▲"));
    }

    void an_export_first_shows_what_it_changes() {
        OpenEditor editor(pond());
        QCOMPARE(
            run_creel({"export", editor.sandbox.project(), "-o", editor.sandbox.path_of("game.creelpack")})
                .status,
            0);
        OpenEditor::jump_to("fish/pike");
        editor.retype("rarity", "7\n");
        QVERIFY(in_dialog([] { press("ctrl+e"); },
                          [](QWidget& dialog) {
                              const auto* changes = find<QTreeWidget>(dialog, "changes");
                              QTRY_COMPARE(changes->topLevelItemCount(), 3);
                              QCOMPARE(changes->topLevelItem(0)->child(1)->text(1), "Pike");
                              QCOMPARE(changes->topLevelItem(2)->child(0)->text(3), "7");
                              press("Escape");
                          }));
    }
};

CREEL_SUITE(PlaytestLabTest);

} // namespace creel::test

#include "playtest_lab_test.moc"
