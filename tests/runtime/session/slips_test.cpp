#include "content/starter/starter.h"
#include "tests/runtime/session/saved_player.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

/// A slip of the finger costs a player nothing.
class SlipsTest : public QObject {
    Q_OBJECT

    struct Starter : SessionDriver {
        explicit Starter(const Career& career) {
            const SaveFile save(sandbox.beside("game.creelsave"));
            QVERIFY(save.store({career}));
            session.open(starter_project(), std::make_unique<OpenSave>(save, "game"));
            QVERIFY(play({"continue"}));
        }

        const Career& career() { return game.career_play().career(); }

        Sandbox sandbox;
    };

    static Career at(const std::string& place) {
        return {.seed = 2,
                .minutes = 600,
                .place = place,
                .visited = {place},
                .inventory = {.money = 500, .owned = {"cane_rod", "lake_rod"}, .baits = {{"cricket", 3}}},
                .gear = {"lake_rod"},
                .bait = "cricket",
                .turn_based = true};
    }

    static bool is_hooked(SessionDriver& player) {
        return player.wait_until(
            [&player] { return awaits_turn(player.game.run()->plan(), player.game.run()->cast()); });
    }

private Q_SLOTS:
    void tapping_on_past_the_end_of_a_fight_leaves_its_result_up() {
        Starter player(at("heron_bend"));
        QVERIFY(player.press("fish:heron_bend") && is_hooked(player));
        for (int ticks = 0; ticks < 1500; ++ticks) {
            player.keys(ticks % 10 == 0 ? "Space" : "");
            player.tick();
        }
        QVERIFY(player.game.stage() == Stage::result && player.career().draws == 1);
        player.pause();
        player.keys("Space");
        QCOMPARE(player.game.stage(), Stage::playing);
    }

    void escape_only_pauses_and_giving_up_asks_and_tells_its_cost() {
        Starter player(at("heron_bend"));
        QVERIFY(player.press("fish:heron_bend") && is_hooked(player));
        player.keys("Escape Escape");
        QVERIFY(player.game.stage() == Stage::playing && !player.game.is_paused());
        player.keys("Escape Q");
        player.pause();
        player.keys("Enter");
        QVERIFY(player.game.stage() == Stage::playing && player.game.is_paused());
        QVERIFY(player.press_all({"give_up", "give_up_for_sure"}) &&
                player.says("keeps a bite of your Cricket"));
    }

    void bait_is_thrown_away_only_after_a_question() {
        Starter player(at("heron_bend"));
        QVERIFY(player.press_all({"tab2", "discard:hook:cricket", "no"}));
        QCOMPARE(player.career().inventory.baits.size(), 1U);
        QVERIFY(player.press_all({"discard:hook:cricket", "throw_away"}) &&
                player.career().inventory.baits.empty());
    }

    void a_spot_takes_the_rod_that_suits_it_and_a_shop_compares_like_with_like() {
        Starter player(at("heron_bend"));
        QVERIFY(player.press("fish:heron_bend") && is_hooked(player) && player.find("yank1") != nullptr);
        QVERIFY(player.press("pause"));
        player.pause();
        QVERIFY(player.press_all({"give_up", "give_up_for_sure"}) &&
                player.play({"tab1", "go:millbridge", "shop"}));
        QVERIFY(player.says("Compared with your Cane Rod") && player.says("Compared with your Lake Rod"));
    }

    void a_match_is_played_out_takes_time_and_pays_its_prize_once() {
        Starter player(at("yugurt_lake"));
        QVERIFY(player.press_all({"rivals", "match:the_boaster"}));
        player.keys("Enter Enter Enter");
        QVERIFY(player.career().draws == 1 && player.career().minutes > 600);
        std::vector<std::int64_t> xp_after_wins;
        while (xp_after_wins.size() < 2) {
            const auto money = player.career().inventory.money;
            QVERIFY(player.play({"match:the_boaster"}));
            if (player.career().inventory.money > money) {
                xp_after_wins.push_back(player.career().inventory.xp);
            }
        }
        QVERIFY(xp_after_wins[0] > 0 && xp_after_wins[1] == xp_after_wins[0]);
    }

    void a_new_angler_pulls_gently_and_one_who_is_beaten_is_offered_no_new_cast() {
        CareerLog log;
        QCOMPARE(start_career(starter_project(), 1, log).size_cap, "small");
        Starter player(at("yugurt_lake"));
        const auto is_beaten = [&game = player.game] {
            return game.duel_progress() != nullptr && game.duel_progress()->ending == Ending::defeated;
        };
        QVERIFY(player.play({"water", "fish:yugurt_lake"}));
        for (int casts = 0; casts < 300; ++casts) {
            QVERIFY(player.wait_until(
                [&player] { return !player.press("move0") && player.game.stage() == Stage::result; }));
            if (is_beaten()) {
                break;
            }
            QVERIFY(player.play({"cast_again"}));
        }
        QVERIFY(is_beaten() && player.find("cast_again") == nullptr && player.find("leave") != nullptr);
    }

    void a_yank_that_the_fish_shrugs_off_says_so() {
        const Sandbox sandbox;
        SavedPlayer player(
            with_field(valley(), "fish/old_whiskers", {"tile", "immune"}, R"(["toward_angler"])"),
            SaveFile(sandbox.beside("game.creelsave")));
        QVERIFY(player.press_all({"new_game", "pace_turns"}));
        while (!player.game.career_play().career().inventory.baits.contains("stink_dough")) {
            QVERIFY(player.play({"tab0", "bait", "search:larder"}));
        }
        QVERIFY(player.play({"tab0", "bosses", "boss:old_whiskers"}) && is_hooked(player));
        QVERIFY(player.words("yank1").starts_with("Immune"));
    }
};

CREEL_SUITE(SlipsTest);

} // namespace creel::test

#include "slips_test.moc"
