#include "content/model/kinds/boss.h"
#include "content/starter/starter.h"
#include "runtime/analysis/solver/strategy.h"
#include "tests/runtime/session/saved_player.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

/// Gamepads and touch screens.
class DevicesTest : public QObject {
    Q_OBJECT

    static void push(SessionDriver& player, std::initializer_list<const char*> buttons) {
        for (const auto* name : buttons) {
            player.session.take({Command::Type::gamepad, name});
            player.session.take({Command::Type::gamepad_up, name});
        }
    }

    static bool is_ringed(SessionDriver& player, const std::string& id) {
        return player.find(id) != nullptr && player.find(id)->look.border_width == 3;
    }

    /// With the directions and A alone.
    static bool choose(SessionDriver& player, const std::string& id) {
        for (int step = 0; step < 200 && !is_ringed(player, id); ++step) {
            push(player, {step % 20 == 19 ? "Up" : "Right"});
        }
        const bool is_reached = is_ringed(player, id);
        push(player, {"A"});
        return is_reached;
    }

    static std::vector<std::string> pads_for(const Action& action) {
        const auto pad = [](Yank kind) { return "yank" + std::to_string(static_cast<int>(kind) + 1); };
        if (action.type == Action::Type::combo) {
            return {pad(Yank::combo), pad(action.first), pad(action.second)};
        }
        return {action.is_yank()           ? pad(action.first)
                : action == Action::wait() ? "wait"
                                           : "point" + block_point_name(action.point)};
    }

private Q_SLOTS:
    void a_gamepad_lands_each_boss_of_the_starter() {
        const auto content = starter_project();
        for (const auto& boss : content.records(Boss::kind())) {
            SessionDriver player;
            auto& game = player.game;
            game.set_content(content, {.spot = boss->as<Boss>().spot, .boss = boss->id()});
            game.set_turn_based(true);
            game.cast();
            QVERIFY(player.find("entrance") != nullptr && player.go_on());
            player.wait_until([&game] { return awaits_turn(game.run()->plan(), game.run()->cast()); });
            const auto fight = game.run()->plan().fights.front();
            Strategy strategy(StateGraph::explore(fight, limits::solver_states, {}).value());
            for (int beat = 0; game.fight_progress()->ending == Ending::none; ++beat) {
                const auto& now = *game.fight_progress();
                QCOMPARE(now.beats, beat);
                for (const auto& id :
                     pads_for(strategy.best_action(now.state, now.intent, fight.max_beats - beat))) {
                    QVERIFY2(choose(player, id), id.c_str());
                }
            }
            QVERIFY2(game.fight_progress()->ending == Ending::landed, boss->id().c_str());
        }
    }

    void a_gamepad_works_the_menus_and_never_gives_up_a_cast_by_going_back() {
        const Sandbox sandbox;
        SavedPlayer player(valley(), SaveFile(sandbox.beside("game.creelsave")));
        push(player, {"A", "A", "Right"});
        QVERIFY(player.find("place:town") != nullptr);
        push(player, {"B"});
        for (const auto* id : {"water", "fish:mill_pond"}) {
            for (int step = 0; step < 30 && !is_ringed(player, id); ++step) {
                push(player, {"Next"});
            }
            push(player, {"A"});
        }
        QCOMPARE(player.game.stage(), Stage::playing);
        for (const bool is_paused : {true, false, true, false}) {
            push(player, {"B"});
            QVERIFY(player.game.stage() == Stage::playing && player.game.is_paused() == is_paused);
        }
        push(player, {"Start"});
        QVERIFY(choose(player, "report"));
        QVERIFY(choose(player, "cancel_report") && player.find("report_form") == nullptr);
    }

    void a_touch_screen_gets_large_buttons_and_no_names_of_keys() {
        SessionDriver player;
        player.session.open(content_of(pond()), nullptr);
        for (const bool is_touch : {false, true}) {
            player.session.take(
                {.type = Command::Type::resize, .area = {.size = {390, 844}}, .is_touch = is_touch});
            QCOMPARE(player.says("Space"), !is_touch);
            const auto& layout = player.find("cast")->layout;
            QCOMPARE(std::max(layout.least.y, layout.height.value_or(0)) * player.session.screen().zoom >
                         43.9F,
                     is_touch);
        }
    }

    void a_menu_that_is_left_alone_rests_until_a_key_and_a_dive_never_does() {
        SessionDriver player;
        player.session.open(
            content_of(with_field(pond(), "project", {"rules", "dive", "descend_ft_per_s"}, "1")), nullptr);
        QVERIFY(player.wait_until([&player] { return !player.session.needs_frames(); }));
        const auto drawn = player.session.scene().number;
        player.tick();
        QCOMPARE(player.session.scene().number, drawn);
        player.keys("Down");
        QVERIFY(player.session.needs_frames());
        player.keys("Space");
        QVERIFY(player.wait_for(Stage::result));
    }
};

CREEL_SUITE(DevicesTest);

} // namespace creel::test

#include "devices_test.moc"
