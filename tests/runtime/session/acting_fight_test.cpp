#include "content/model/kinds/boss.h"
#include "content/starter/starter.h"
#include "runtime/analysis/solver/strategy.h"
#include "tests/runtime/session/session_driver.h"
#include "tests/support/acting_puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class ActingFightTest : public QObject {
    Q_OBJECT

    /// At the first beat of the boss's fight, in turns.
    struct Fighter : SessionDriver {
        explicit Fighter(const Files& files) : Fighter(content_of(files), {.spot = "pool", .boss = "pike"}) {}
        Fighter(const Snapshot& content, const Subject& subject) {
            game.set_content(content, subject);
            game.set_seed(1);
            game.set_turn_based(true);
            game.cast();
            go_on();
            wait_until([this] { return awaits_turn(game.run()->plan(), game.run()->cast()); });
        }

        FightState state() const { return game.fight_progress()->state; }
    };

    static std::string keys_for(const Action& action) {
        const auto key = [](Yank kind) { return std::to_string(static_cast<int>(kind) + 1); };
        if (action.type == Action::Type::combo) {
            return key(Yank::combo) + ' ' + key(action.first) + ' ' + key(action.second);
        }
        return action.is_yank()           ? key(action.first)
               : action == Action::wait() ? "Space"
                                          : block_point_name(action.point);
    }

private Q_SLOTS:
    void each_boss_of_the_starter_is_landed_with_the_keys_of_the_best_play() {
        const auto content = starter_project();
        for (const auto& boss : content.records(Boss::kind())) {
            Fighter player(content, {.spot = boss->as<Boss>().spot, .boss = boss->id()});
            const auto fight = player.game.run()->plan().fights.front();
            Strategy strategy(StateGraph::explore(fight, limits::solver_states, {}).value());
            for (int beat = 0; player.game.fight_progress()->ending == Ending::none; ++beat) {
                const auto& now = *player.game.fight_progress();
                QCOMPARE(now.beats, beat);
                player.keys(keys_for(strategy.best_action(now.state, now.intent, fight.max_beats - beat)));
            }
            QVERIFY2(player.game.fight_progress()->ending == Ending::landed, boss->id().c_str());
        }
    }

    void a_switch_counts_down_and_is_announced() {
        Fighter player(tide_puzzle());
        QVERIFY2(player.says("Low tide in 4 beats"), player.words().c_str());
        player.keys("Space Space Space");
        QVERIFY2(player.says("Low tide in 1 beat"), player.words().c_str());
        player.keys("Space");
        QVERIFY2(player.says("Low tide: 2 more beats"), player.words().c_str());
        QVERIFY(std::ranges::count(player.session.take_sounds(), Cue::switch_on) > 0);
    }

    void pointing_at_an_action_foretells_the_beat_and_plays_nothing() {
        Fighter player(weed_puzzle());
        for (int beat = 0; beat < 6 && player.game.fight_progress()->ending == Ending::none; ++beat) {
            const auto before = player.state();
            QVERIFY(player.find("forecast") == nullptr);
            player.session.take({Command::Type::hover, "wait"});
            const auto foretold = player.words("forecast");
            QVERIFY(player.state() == before);
            QVERIFY(player.press("wait"));
            player.session.take({Command::Type::unhover, "wait"});
            const auto after = player.state();
            const auto stamina =
                after.stamina == before.stamina
                    ? "Stamina stays at " + std::to_string(after.stamina)
                    : "Stamina " + std::to_string(before.stamina) + " → " + std::to_string(after.stamina);
            QVERIFY2(foretold.starts_with(stamina), foretold.c_str());
            QCOMPARE(foretold.find("gives way") != std::string::npos, after.worn != before.worn);
        }
        QVERIFY(!player.state().worn.empty());
    }

    void pressing_a_cell_names_the_tile_that_it_shows_now() {
        Fighter player(tide_puzzle());
        const auto advice_after_pressing = [&player](const char* column_of, const char* row_of) {
            const Vec2 place(player.find(column_of)->layout.pin->offset.x,
                             player.find(row_of)->layout.pin->offset.y);
            player.session.take(
                {.type = Command::Type::point, .area = {place * player.session.screen().zoom}});
            return player.words("advice");
        };
        QCOMPARE(advice_after_pressing("pointA", "pointA"), "Water\n");
        QCOMPARE(advice_after_pressing("pointA", "pointB"), "Flats\n");
        player.keys("Space Space Space Space");
        QVERIFY(!player.says("Flats"));
        QCOMPARE(advice_after_pressing("pointA", "pointB"), "Mud\n");
    }

    void a_finger_that_rests_on_an_action_only_looks_and_a_tap_acts() {
        Fighter player(tide_puzzle());
        for (const auto& [held_ms, beats] : {std::pair{900, 0}, {80, 1}}) {
            player.session.take({Command::Type::touch, "wait"});
            QVERIFY(player.find("forecast") != nullptr);
            player.platform.clock_ms += held_ms;
            player.session.take({Command::Type::release, "wait"});
            QCOMPARE(player.game.fight_progress()->beats, beats);
            QVERIFY(player.find("forecast") == nullptr);
        }
    }
};

CREEL_SUITE(ActingFightTest);

} // namespace creel::test

#include "acting_fight_test.moc"
