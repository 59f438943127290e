#include "content/model/kinds/scenario.h"
#include "runtime/core/career/status.h"
#include "runtime/pipeline/saves/replay_files.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QSpinBox>
#include <QTreeWidget>

namespace creel::test {

class CareerTimelineTest : public QObject {
    Q_OBJECT

    using Type = CareerInput::Type;

    /// Takes the errand, lands two dace, hands it in and moves on.
    static Run errand(const Files& files) {
        Played game(files);
        const auto start = game.career;
        game.must(Type::accept, "errand");
        game.fish("brook", 2);
        game.must(Type::hand_in, "errand");
        game.must(Type::travel, "town");
        return {.career = start, .inputs = game.inputs};
    }

    static Files with_playtest() {
        auto files = valley();
        files["playtests/errand.json"] =
            Record::make(key_of("playtests/errand"),
                         record_playtest(content_of(files), errand(files), "").value())
                ->text();
        return files;
    }

    static QString remark(const OpenEditor& editor) {
        return find<QLabel>(*find(editor.window, "timeline"), "remark")->text();
    }

private Q_SLOTS:
    void a_report_from_between_casts_has_its_note_and_every_step_on_todays_content() {
        OpenEditor editor(valley());
        const auto path = editor.sandbox.beside("a.creelbug");
        QVERIFY(write_bug_report(content_of(valley()), errand(valley()), "Too cheap", path, Force::no,
                                 {"A test's machine"}));
        editor.document().apply({key_of("fish/dace"), {"name"}, "Dart"});
        editor.window.open_bug_report(path);
        const auto* steps = find<QListWidget>(editor.window, "career_steps");
        QTRY_COMPARE(steps->count(), 5);
        QVERIFY(remark(editor).contains("Too cheap") && remark(editor).contains("A test's machine"));
        QVERIFY(!find<QCheckBox>(editor.window, "as_played")->isChecked() &&
                steps->item(1)->text().endsWith("Dart"));
        click(find(editor.window, "as_played"));
        QTRY_VERIFY(steps->item(1)->text().endsWith("Dace"));
    }

    void the_timeline_goes_back_and_forth_across_casts_and_play_goes_on_from_there() {
        OpenEditor editor(with_playtest());
        auto& game = editor.window.game();
        auto& play = game.career_play();
        press("ctrl+shift+t alt+5");
        QTRY_VERIFY(find<QTreeWidget>(editor.window, "playtests")->topLevelItemCount() == 1);
        press("Down Return");
        const auto* steps = find<QListWidget>(editor.window, "career_steps");
        QTRY_COMPARE(steps->count(), 5);
        const auto end = play.career();
        click(middle_of(*steps, steps->model()->index(1, 0)));
        QVERIFY(game.stage() == Stage::result && play.career().quests.at("errand") == 1);
        QTRY_VERIFY(find<QTreeWidget>(editor.window, "events")->topLevelItemCount() > 0);
        for (int presses = 0; presses < 12; ++presses) {
            press("F10");
        }
        QVERIFY(play.career() == end && steps->count() == 5);
        for (int presses = 0; presses < 12; ++presses) {
            press("F9");
        }
        QVERIFY(play.career().quests.at("errand") == 0 && steps->count() == 5);
        play.apply({Type::travel, "town"});
        QTRY_COMPARE(steps->count(), 2);
        QVERIFY2(steps->item(1)->text().contains("Town"), qPrintable(steps->item(1)->text()));
        QCOMPARE(game.run_so_far(Game::Span::whole).value_or(Run()).inputs.size(), 2U);
    }

    void a_broken_playtest_is_counted_and_opens_at_its_first_difference() {
        OpenEditor editor(with_playtest());
        editor.document().apply({key_of("fish/dace"), {"points"}, 66});
        QTRY_VERIFY(find<QLabel>(editor.window, "status_summary")->text().startsWith("1 playtest is broken"));
        press("alt+5 Down Return");
        QTRY_COMPARE(find<QListWidget>(editor.window, "career_steps")->currentRow(), 1);
        QVERIFY(remark(editor).contains("first differs here"));
    }

    void coverage_lists_what_no_playtest_touches() {
        const OpenEditor editor(with_playtest());
        press("alt+5");
        const auto* coverage = find<QTreeWidget>(editor.window, "coverage");
        QTRY_COMPARE(coverage->topLevelItemCount(), 3);
        QCOMPARE(coverage->topLevelItem(0)->text(0), "Spots: 2 of 3");
        QCOMPARE(coverage->topLevelItem(1)->child(0)->text(0), "Old Whiskers");
        QCOMPARE(coverage->topLevelItem(2)->childCount(), 0);
    }

    void a_scenario_is_saved_with_its_mastery_health_and_progress_and_comes_back() {
        OpenEditor editor(valley());
        auto& play = editor.window.game().career_play();
        QVERIFY(in_dialog([] { press("ctrl+F5"); },
                          [](QWidget& dialog) {
                              find<QSpinBox>(dialog, "health")->stepDown();
                              find<QSpinBox>(*find(dialog, "mastery"))->setValue(1);
                              find<QSpinBox>(*find(dialog, "progress"))->setValue(1);
                              press("alt+n");
                              type("Half way");
                              click(find(dialog, "save_scenario"));
                              press("Escape");
                          }));
        QVERIFY(editor.document().content().find(Scenario::kind(), "half_way") &&
                editor.problems().isEmpty());
        OpenEditor::jump_to("scenarios/half");
        QVERIFY(in_dialog([] { press("ctrl+F5"); }, [](QWidget&) { press("Return"); }));
        QVERIFY(play.career().inventory.wounds == 1 && play.career().mastery.at("cane") == 1 &&
                play.career().quests.at("errand") == 1);
    }

    void a_scenario_in_the_last_tier_has_every_place_open() {
        OpenEditor editor;
        QVERIFY(in_dialog([] { press("ctrl+F5"); }, [](QWidget&) { type("3\n"); }));
        const auto status = editor.window.game().career_play().status();
        QCOMPARE(status.career().tier, 3);
        for (const auto& place : status.content().records(Place::kind())) {
            QVERIFY2(status.is_open(*place), place->id().c_str());
        }
        QVERIFY(!status.is_finished());
    }

    void a_report_is_typed_at_once_and_has_a_screenshot_the_version_and_the_platform() {
        OpenEditor editor(valley());
        OpenEditor::jump_to("places/camp");
        const auto path = editor.sandbox.beside("b.creelbug");
        QVERIFY(in_dialog([] { press("F12"); },
                          [&path](QWidget&) {
                              type("Odd sky");
                              press("alt+f ctrl+a");
                              type(path + '\n');
                          }));
        const auto file = read_replay_file(path).value();
        QCOMPARE(file.playtest->common().note, "Odd sky");
        QVERIFY(file.origin.version == CREEL_VERSION &&
                file.origin.platform.find("Qt 6") != std::string::npos);
        QVERIFY(count_pixels(QImage::fromData(QByteArrayView(file.origin.screenshot)),
                             [](QColor colour) { return colour.lightness() > 100; }) > 500);
        editor.window.open_bug_report(path);
        QVERIFY(find(editor.window, "screenshot") != nullptr);
    }
};

CREEL_SUITE(CareerTimelineTest);

} // namespace creel::test

#include "career_timeline_test.moc"
