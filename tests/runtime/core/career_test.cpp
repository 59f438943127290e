#include "runtime/core/career/refusal.h"
#include "tests/support/lake.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

class CareerTest : public QObject {
    Q_OBJECT

    using Do = CareerInput::Type;
    using News = CareerEvent::Type;
    using Ids = std::vector<std::string>;

    static Played at_the_lake() {
        return Played(lake({{"places/cabin.json", R"({"cell": [0, 0], "roads": ["shore"], "bed": true})"},
                            {"places/shore.json", R"({"cell": [1, 0], "spots": ["lake"], "rivals": ["warden"],
                                "bait_tables": ["bank"], "quests": ["wager"]})"},
                            {"quests/wager.json", R"({"goal": {"rival": "warden"}})"}}));
    }

private Q_SLOTS:
    void a_new_game_starts_with_what_the_project_gives() {
        const Played game(valley());
        QCOMPARE(game.career.place, "camp");
        QCOMPARE(game.career.inventory.money, 10);
        QVERIFY(game.career.gear == Ids{"cane"});
        QCOMPARE(game.status().minute_of_day(), 8 * 60);
    }

    void fish_are_sold_only_at_an_outpost() {
        Played game(valley());
        game.fish("brook", 3);
        QCOMPARE(game.career.journal.at("dace").count, 3);
        QCOMPARE(game.logged(News::discovered), 1);
        QCOMPARE(game.attempt(Do::sell), "Nobody buys fish here.");
        game.must(Do::travel, "town");
        game.must(Do::sell);
        QCOMPARE(game.career.inventory.money, 25);
        QCOMPARE(game.attempt(Do::sell), "You have no fish to sell.");
        QCOMPARE(game.status().minute_of_day(), (8 * 60) + (3 * 20) + 30);
    }

    void a_refusal_gives_its_reason() {
        Played game(valley());
        QCOMPARE(game.attempt(Do::travel, "falls"), "Needs tier 2.");
        QCOMPARE(game.attempt(Do::travel, "moon"), "There is no places/moon.");
        QCOMPARE(game.attempt(Do::buy_gear, "stakes"), "Stakes is not to be found at Camp.");
        QCOMPARE(game.attempt(Do::equip, "stakes"), "You do not own the Stakes.");
        QCOMPARE(game.attempt(Do::hook, "worm"), "You have no Worm.");
        QCOMPARE(game.attempt(Do::sleep), "There is no bed here.");
        QVERIFY(!game.attempt({Do::cast, "brook", {.inputs = {{0, Input::act(99)}}, .ticks = 9}}).isEmpty());
        game.must(Do::travel, "town");
        QCOMPARE(game.attempt(Do::buy_gear, "stakes"), "You are 1 quest point short.");
        QCOMPARE(game.attempt(Do::buy_gear, "ash_rod"), "Master the Cane first: 0 of 1 perfect catch.");
    }

    void a_journey_passes_through_open_places_only() {
        auto files = valley({{"places/peak.json", R"({"cell": [3, 0], "roads": ["falls"]})"}});
        QCOMPARE(Played(files).attempt(Do::travel, "peak"), "No open road leads there.");
        Played game(with_field(files, "places/falls", {"requires"}, "{}"));
        game.must(Do::travel, "peak");
        QCOMPARE(game.status().minute_of_day(), (8 * 60) + 90);
        game.must(Do::travel, "camp");
        QCOMPARE(game.career.inventory.money, 17);
    }

    void a_quest_counts_from_accepting_and_pays_once() {
        Played game(valley());
        game.fish("brook", 2);
        game.must(Do::accept, "errand");
        game.fish("brook");
        QCOMPARE(game.attempt(Do::hand_in, "errand"), "1 of 2 so far.");
        game.fish("brook");
        game.must(Do::hand_in, "errand");
        QCOMPARE(game.career.inventory.quest_points, 1);
        QCOMPARE(game.attempt(Do::accept, "errand"), "You have done it already.");
    }

    void only_catches_that_fit_the_whole_goal_count() {
        for (const auto& [goal, count] : {std::pair{R"({"spot": "brook", "min_weight_lb": 1})", 1},
                                          {R"({"spot": "falls"})", 0},
                                          {R"({"fish": "chub"})", 0},
                                          {R"({"min_weight_lb": 1.001})", 0},
                                          {R"({"size": "small"})", 0},
                                          {R"({"perfect": true})", 0}}) {
            Played game(with_field(valley(), "quests/errand", {"goal"}, goal));
            game.must(Do::accept, "errand");
            game.fish("brook");
            QVERIFY2(game.career.quests.at("errand") == count, goal);
        }
    }

    void a_repeatable_quest_pays_each_time_and_favour_stops_at_its_cap() {
        Played game(
            valley({{"quests/errand.json", R"({"repeatable": true, "reward": {"money": 1, "favour": 2}})"}}));
        for (int round = 0; round < 3; ++round) {
            game.must(Do::accept, "errand");
            game.fish("brook");
            game.must(Do::hand_in, "errand");
        }
        QCOMPARE(game.career.inventory.money, 13);
        QCOMPARE(game.status().angler().favour, 3);
        game.must(Do::travel, "town");
        QCOMPARE(game.status().angler().favour, 0);
    }

    void mastery_takes_perfect_tile_catches_of_the_rods_tier() {
        const auto mastery_after = [](const Files& files, const std::string& spot) {
            Played game(files);
            game.fish(spot, 30);
            return std::pair(count_in(game.career.mastery, "cane"),
                             game.career.journal["chub"].perfect + game.career.journal["perch"].perfect);
        };
        const auto [mastery, perfect] = mastery_after(valley(), "mill_pond");
        QVERIFY(perfect > 0 && perfect < 30);
        QCOMPARE(mastery, perfect);
        QCOMPARE(mastery_after(valley(), "brook").first, 0);
        QCOMPARE(mastery_after(with_field(valley(), "gear/cane", {"tier"}, "2"), "mill_pond").first, 0);
    }

    void a_purchase_takes_its_slot_and_a_gift_never_skips_a_tier() {
        auto files = with_field(valley(), "gear/cane", {"mastery"}, "0");
        files = with_field(files, "gear/stakes", {"requires", "tier"}, "2");
        Played game(with_field(files, "project", {"start"},
                               R"({"place": "town", "money": 21, "gear": ["cane", "stakes"]})"));
        QCOMPARE(game.attempt(Do::equip, "stakes"), "Needs tier 2.");
        game.must(Do::buy_gear, "ash_rod");
        QVERIFY(game.career.gear == Ids{"ash_rod"});
        QCOMPARE(game.career.inventory.money, 1);
        QCOMPARE(game.attempt(Do::buy_gear, "ash_rod"), "You own it already.");
        game.must(Do::equip, "cane");
        QVERIFY(game.career.gear == Ids{"cane"});
    }

    void the_box_sets_how_many_baits_and_charms_are_carried() {
        auto files =
            valley({{"gear/amber.json", R"({"slot": "charm"})"},
                    {"gear/bone.json", R"({"slot": "charm"})"},
                    {"gear/box.json", R"({"slot": "box", "effects": {"bait_slots": 1, "charm_slots": 1}})"}});
        files = with_field(files, "project", {"rules", "career"}, R"({"bait_slots": 0, "charm_slots": 1})");
        Played game(with_field(files, "project", {"start"},
                               R"({"place": "town", "money": 9, "gear": ["amber", "bone", "box"]})"));
        game.must(Do::equip, "bone");
        game.must(Do::unequip, "box");
        QVERIFY(game.career.gear == Ids{"amber"});
        QVERIFY(game.attempt(Do::equip, "bone").startsWith("Every charm slot"));
        QVERIFY(game.attempt(Do::buy_bait, "worm").startsWith("Every bait slot"));
        game.must(Do::equip, "box");
        game.must(Do::buy_bait, "worm");
        game.must(Do::travel, "camp");
        game.fish("brook", 2);
        QCOMPARE(game.career.inventory.baits.at("worm"), 1);
        game.fish("brook");
        QVERIFY(game.career.bait.empty() && game.career.inventory.baits.empty());
    }

    void training_stops_at_the_tiers_cap_and_helps_in_fights() {
        Played game(with_field(valley(), "project", {"start"}, R"({"place": "town", "quest_points": 9})"));
        game.must(Do::train);
        game.must(Do::train);
        QCOMPARE(game.attempt(Do::train), "There is no more to learn in tier 1.");
        QCOMPARE(game.career.inventory.quest_points, 5);
        const auto plan =
            CastPlan::of(game.content, game.content.find(key_of("spots/mill_pond")), game.status().angler());
        QCOMPARE(plan.fights.front().line, 12);
    }

    void a_boss_pays_once_and_raises_the_tier() {
        Played game(with_field(valley(), "project", {"start", "gear"}, R"(["ash_rod", "stakes"])"));
        game.must(Do::search, "larder");
        game.must(Do::hook, "stink_dough");
        QVERIFY(!game.attempt(Do::cast, "brook").isEmpty());
        game.fish("mill_pond", 2);
        QCOMPARE(game.career.journal.at("old_whiskers").count, 2);
        QCOMPARE(game.career.inventory.scales, 1);
        QCOMPARE(game.career.tier, 2);
        QCOMPARE(game.logged(News::finished), 1);
        game.must(Do::travel, "falls");
    }

    void a_lost_boss_is_counted_and_costs_a_bite() {
        Played game(valley());
        game.must(Do::search, "larder");
        game.must(Do::hook, "stink_dough");
        game.fish("mill_pond");
        QCOMPARE(game.career.boss_losses.at("old_whiskers"), 1);
        QCOMPARE(game.career.inventory.baits.at("stink_dough"), 2);
        QCOMPARE(game.career.tier, 1);
    }

    void a_bed_heals_and_skips_to_dusk_and_then_to_dawn() {
        auto game = at_the_lake();
        game.career.inventory.wounds = 3;
        game.must(Do::sleep);
        QVERIFY(game.status().is_night() && game.career.inventory.wounds == 0);
        QCOMPARE(game.status().minute_of_day(), 20 * 60);
        game.must(Do::sleep);
        QCOMPARE(game.status().day(), 2);
        QCOMPARE(game.status().minute_of_day(), 6 * 60);
    }

    void a_defeated_angler_wakes_at_the_last_bed() {
        auto game = at_the_lake();
        game.must(Do::travel, "shore");
        for (int casts = 0; casts < 300 && game.logged(News::defeated) == 0; ++casts) {
            game.fish("lake");
        }
        QCOMPARE(game.career.place, "cabin");
        QCOMPARE(game.career.inventory.wounds, 0);
    }

    void giving_up_neither_loses_a_tired_fish_nor_saves_a_beaten_angler() {
        const auto ends_as_if_played_out = [](Played game, const std::string& spot, const auto& is_decided) {
            for (;; game.fish(spot)) {
                Playthrough run(CastPlan::of(game.content, game.content.find(key_of("spots/" + spot)),
                                             game.status().angler()),
                                game.status().next_seed());
                std::optional<Recording> given_up;
                while (run.apply(Input::tick()) || run.apply(Input::move(Move().code()))) {
                    given_up = !given_up && is_decided(run.cast()) ? run.recording() : given_up;
                }
                if (given_up) {
                    auto patient = game;
                    patient.must({Do::cast, spot, run.recording()});
                    game.must({Do::cast, spot, *given_up});
                    return given_up->ticks < run.recording().ticks && game.career == patient.career;
                }
            }
        };
        QVERIFY(ends_as_if_played_out(Played(valley()), "mill_pond", [](const Cast& cast) {
            return cast.fight_progress && cast.fight_progress->ending == Ending::landed;
        }));
        const auto shore = lake({{"places/shore.json", R"({"cell": [1, 0], "spots": ["lake"]})"},
                                 {"project.json", R"({"format": 1})"}});
        QVERIFY(ends_as_if_played_out(Played(shore), "lake", [](const Cast& cast) {
            return cast.duel_progress && cast.duel_progress->part == DuelProgress::Part::saves;
        }));
    }

    void a_match_needs_its_stake_and_a_win_counts_for_a_quest() {
        auto game = at_the_lake();
        game.must(Do::travel, "shore");
        game.must(Do::accept, "wager");
        QCOMPARE(game.attempt(Do::challenge, "warden"), "You are 50 coins short.");
        game.career.inventory.money = 5000;
        while (game.career.rival_wins.empty()) {
            QVERIFY(!game.attempt(Do::hand_in, "wager").isEmpty());
            game.must(Do::challenge, "warden");
        }
        game.must(Do::hand_in, "wager");
        QCOMPARE(game.career.inventory.xp, 100);
    }

    void any_inputs_leave_a_lawful_career_that_replays() {
        const auto content = content_of(valley());
        const auto records = content.all_records();
        for (std::uint32_t seed = 0; seed < 5; ++seed) {
            Played game(content, seed);
            Random random(seed);
            for (int turn = 0; turn < 3000; ++turn) {
                const auto type = static_cast<Do>(random.below(static_cast<int>(Do::play_in_real_time) + 1));
                const auto& id =
                    records.at(static_cast<std::size_t>(random.below(std::ssize(records))))->id();
                if (type == Do::cast && !refusal(game.status(), {type, id})) {
                    game.fish(id);
                } else {
                    game.attempt(type, id);
                }
                QVERIFY(game.career.inventory.money >= 0 && game.career.inventory.quest_points >= 0);
                QVERIFY(game.status().carried(GearSlot::rod).size() <= 1);
            }
            Played again(content, seed);
            std::ranges::for_each(game.inputs, [&again](const CareerInput& input) { again.must(input); });
            QVERIFY(game.inputs.size() > 100 && again.career == game.career);
        }
    }
};

CREEL_SUITE(CareerTest);

} // namespace creel::test

#include "career_test.moc"
