#include "content/starter/starter.h"
#include "runtime/analysis/solver/strategy.h"
#include "tests/runtime/session/saved_player.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

/// Dialogues, lessons and events.
class TellingTest : public QObject {
    Q_OBJECT

    static std::string lit_pad(SessionDriver& player) {
        const auto* pads = player.find("pads");
        for (const auto& pad : pads != nullptr ? std::span(pads->children) : std::span<const Element>()) {
            if (pad.is_current) {
                return pad.identifier;
            }
        }
        return {};
    }

    static void land_the_boss(SessionDriver& player) {
        auto& game = player.game;
        player.wait_until([&game] { return awaits_turn(game.run()->plan(), game.run()->cast()); });
        const auto fight = game.run()->plan().fights.front();
        Strategy strategy(StateGraph::explore(fight, limits::solver_states, {}).value());
        while (game.fight_progress()->ending == Ending::none) {
            const auto& now = *game.fight_progress();
            game.act(strategy.best_action(now.state, now.intent, fight.max_beats - now.beats), Device::key);
        }
        player.wait_for(Stage::result);
    }

private Q_SLOTS:
    void a_host_says_the_last_dialogue_that_is_open_once_and_again_when_asked() {
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        const auto files = with_field(valley(), "places/camp", {"host"}, R"({"name": "Ada", "dialogues": [
            {"lines": ["Mind the <b>mud</b>.", "> I will."]},
            {"lines": ["You again."], "requires": {"tier": 2}}]})");
        {
            SavedPlayer player(files, save);
            QVERIFY(player.press_all({"new_game", "pace_turns"}) &&
                    player.game.career_play().career().turn_based);
            QVERIFY(player.words("dialogue").starts_with("Ada\nMind the <b>mud</b>."));
            QVERIFY(player.press("next") && player.words("dialogue").starts_with("You\nI will."));
            QVERIFY(player.play({"road", "go:town", "road"}) && player.press_all({"go:camp", "next"}));
            QVERIFY(player.find("dialogue") == nullptr);
        }
        QVERIFY(save.store({{.place = "camp", .visited = {"camp"}, .tier = 2}}));
        SavedPlayer player(files, save);
        QVERIFY(player.press_all({"continue", "host", "talk"}) && player.says("You again."));
    }

    void the_first_fight_waits_even_in_real_time_and_its_lit_pads_land_the_fish() {
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            SessionDriver player;
            player.platform.next_seed = seed;
            const Sandbox sandbox;
            player.session.open(starter_project(), std::make_unique<OpenSave>(
                                                       SaveFile(sandbox.beside("game.creelsave")), "game"));
            QVERIFY(player.play({"new_game", "fish:heron_bend"}));
            QVERIFY(player.wait_until([&player] { return !lit_pad(player).empty(); }));
            for (int ticks = 0; ticks < 200; ++ticks) {
                player.tick();
            }
            QCOMPARE(player.game.fight_progress()->beats, 0);
            QVERIFY(player.wait_until([&player] {
                return !player.press(lit_pad(player)) && player.game.stage() == Stage::result;
            }));
            QVERIFY2(player.words("badge") == "New\n", player.words().c_str());
            QVERIFY(player.play({"cast_again"}) && player.wait_for(Stage::result));
        }
    }

    void a_boss_has_an_entrance_and_a_victory_that_says_what_it_opened_and_the_last_has_an_ending() {
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        auto files = with_field(valley(), "bosses/old_whiskers", {"done_text"}, R"("The pond is quiet.")");
        QVERIFY(save.store({{.place = "camp",
                             .visited = {"camp"},
                             .inventory = {.owned = {"ash_rod", "stakes"}, .baits = {{"stink_dough", 1}}},
                             .gear = {"ash_rod", "stakes"},
                             .turn_based = true}}));
        SavedPlayer player(with_field(files, "project", {"ending"}, R"(["You go home."])"), save);
        QVERIFY(player.press_all({"continue", "bosses", "boss:old_whiskers"}));
        QVERIFY(player.find("entrance") != nullptr && player.go_on());
        land_the_boss(player);
        QVERIFY(player.says("Boss caught") && player.says("The pond is quiet."));
        QCOMPARE(player.words("opened"), "The road is open to Falls.\n");
        QVERIFY(player.go_on() && player.press("leave"));
        for (const auto* words : {"Tier 2", "You go home.", "The end"}) {
            QVERIFY2(player.words("interlude").find(words) != std::string::npos,
                     player.words("interlude").c_str());
            player.pause();
            QVERIFY(player.press("next"));
        }
    }
};

CREEL_SUITE(TellingTest);

} // namespace creel::test

#include "telling_test.moc"
