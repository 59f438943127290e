#include "editor/shell/preview_panel.h"
#include "runtime/player/player_window.h"
#include "tests/support/open_editor.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QQuickItem>

namespace creel::test {

class FightTest : public QObject {
    Q_OBJECT

    static QString text_of(const PlayerWindow& player, const QString& item) {
        return player.rootObject()->findChild<QQuickItem*>(item)->property("text").toString();
    }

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
        QCOMPARE(game.bout()->state.cooldown, 2);
        press("1");
        QCOMPARE(game.bout()->beats, 2);
        QVERIFY(text_of(player, "advice").contains("too soon"));

        // The boss's own hint: shut the gap that it nears.
        while (awaits(game)) {
            const auto state = game.bout()->state;
            const bool left_is_shut = state.blocks.front() == 0;
            press(left_is_shut && state.cell.x >= 6    ? "b"
                  : !left_is_shut && state.cell.x <= 2 ? "a"
                                                       : "space");
        }
        QTRY_COMPARE(game.stage(), Stage::result);
        QCOMPARE(game.run()->cast().landed.size(), 1U);
    }

    void a_player_picks_tackle_and_is_told_why_a_fish_was_lost() {
        QTest::failOnWarning(QRegularExpression(".*"));
        auto files = with_field(mill_pond(), "fish/old_whiskers", {"tile"},
                                R"({"stamina": 24, "seeks": "snag", "wander": 0, "beat_ms": 100})");
        Game game(Game::Host::standalone);
        game.set_content(content_of(files), {.spot = "mill_pond"});
        PlayerWindow player(game);
        player.resize(480, 720);
        player.show();
        QVERIFY(QTest::qWaitForWindowActive(&player));
        QTest::qWait(500);
        click(middle_of(player, "menuTackle"));
        click(middle_of(player, "next0"));
        click(middle_of(player, "done"));
        QCOMPARE(game.run()->plan().angler.bait, "stink_dough");
        press("space");
        QTRY_COMPARE_WITH_TIMEOUT(game.stage(), Stage::result, 30'000);
        QCOMPARE(game.run()->cast().hooked.at(0).ending, Ending::snagged);
        QVERIFY2(text_of(player, "reason").contains("Snag"), qPrintable(text_of(player, "reason")));
    }

    void an_edit_shows_the_same_beat_changed() {
        OpenEditor editor(mill_pond());
        auto& game = editor.window.game();
        press("ctrl+3");
        OpenEditor::jump_to("turn-based");
        press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(awaits(game), 15'000);
        press("3");
        QCOMPARE(game.bout()->state.stamina, 22);
        OpenEditor::jump_to("tiles/open_water");
        editor.retype("drain", "5");
        QCOMPARE(game.bout()->beats, 1);
        QCOMPARE(game.bout()->state.stamina, 19);
    }
};

CREEL_SUITE(FightTest);

} // namespace creel::test

#include "fight_test.moc"
