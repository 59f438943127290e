#include "editor/panels/preview_panel.h"
#include "runtime/player/player_window.h"
#include "tests/support/open_editor.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class FightTest : public QObject {
    Q_OBJECT

    static bool awaits(const Game& game) { return awaits_turn(game.run()->plan(), game.run()->cast()); }

private Q_SLOTS:
    void the_miller_is_landed_turn_by_turn_with_keys_and_the_pointer() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor;
        auto& game = editor.window.game();
        const auto& player = *editor.window.preview().player();
        OpenEditor::jump_to("bosses/the_miller");
        OpenEditor::jump_to("turn-based");
        press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(awaits(game), 15'000);
        const auto orange = [&editor] {
            return count_pixels(screenshot(editor.window.preview()),
                                [](QColor colour) { return colour == QColor(0xff9440); });
        };
        const auto unblocked = orange();
        click(middle_of(player, "pointA"));
        QTRY_VERIFY(orange() > unblocked + 50);
        click(middle_of(player, "yank1"));
        QCOMPARE(game.fight_progress()->state.cooldown, 2);
        press("1");
        QCOMPARE(game.fight_progress()->beats, 2);
        QVERIFY(editor.window.session().screen().root.find("advice")->words.find("too soon") !=
                std::string::npos);

        // The boss's own hint: shut the gap that it nears.
        while (awaits(game)) {
            const auto state = game.fight_progress()->state;
            const bool left_is_shut = state.blocks.front() == 0;
            press(left_is_shut && state.cell.x >= 6    ? "b"
                  : !left_is_shut && state.cell.x <= 2 ? "a"
                                                       : "space");
        }
        QTRY_COMPARE(game.stage(), Stage::result);
        QCOMPARE(game.run()->cast().landed.size(), 1U);
    }

    void an_edit_shows_the_same_beat_changed() {
        OpenEditor editor(mill_pond());
        auto& game = editor.window.game();
        press("ctrl+3");
        OpenEditor::jump_to("turn-based");
        press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(awaits(game), 15'000);
        press("3");
        QCOMPARE(game.fight_progress()->state.stamina, 22);
        OpenEditor::jump_to("tiles/open_water");
        editor.retype("drain", "5");
        QCOMPARE(game.fight_progress()->beats, 1);
        QCOMPARE(game.fight_progress()->state.stamina, 19);
    }
};

CREEL_SUITE(FightTest);

} // namespace creel::test

#include "fight_test.moc"
