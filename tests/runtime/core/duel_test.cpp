#include "runtime/core/duel/spoils.h"
#include "runtime/core/inventory.h"
#include "tests/support/anglers.h"
#include "tests/support/lake.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <array>
#include <set>

namespace creel::test {

class DuelTest : public QObject {
    Q_OBJECT

    /// Only the carp bites, with these figures.
    static Files carp_only(std::string_view duel, const Files& changes = {}) {
        auto files = with_field(lake(changes), "spots/lake", {"hooking"}, R"("bait")");
        files = with_field(files, "spots/lake", {"fish"}, R"(["carp"])");
        return with_field(files, "fish/carp", {"duel"}, duel);
    }

    static Files with_effects(const Files& files, std::string_view effects) {
        return with_field(files, "gear/rod", {"effects"}, effects);
    }
    static DuelSetup duel_of(const Files& files, int level = 1) {
        return lake_plan(files, {.gear = {"rod"}, .level = level}).duels.at(0);
    }
    static DuelProgress progress_of(const Playthrough& run) {
        return run.cast().duel_progress.value_or(DuelProgress{});
    }

    static Playthrough sighted(const Files& files, const Angler& angler = {.gear = {"rod"}},
                               std::uint32_t seed = 1) {
        Playthrough run(lake_plan(files, angler), seed);
        while (run.apply(Input::tick())) {
        }
        return run;
    }

    /// And then waits for the next turn.
    static bool make(Playthrough& run, const Move& move) {
        const bool allowed = run.apply(Input::move(move.code())).has_value();
        while (run.apply(Input::tick())) {
        }
        return allowed;
    }

    static auto attacks_by(const Playthrough& run, Side side) {
        return std::ranges::count_if(progress_of(run).duel_events, [side](const DuelEvent& duel_event) {
            return duel_event.type == DuelEvent::Type::attack && duel_event.side == side;
        });
    }

private Q_SLOTS:
    void the_faces_that_hit_follow_the_critical_range() {
        const auto faces = [](int target, int critical_from) {
            return Attack{.bonus = 2, .target = target, .critical_from = critical_from}.faces_that_hit();
        };
        QCOMPARE(faces(13, 20), 10);
        QCOMPARE(faces(0, 20), 19);
        QCOMPARE(faces(40, 20), 1);
        QCOMPARE(faces(40, 15), 6);
        QCOMPARE(faces(40, 21), 0);
    }

    void a_strike_must_meet_the_armour_but_a_1_misses_and_a_20_doubles_the_dice() {
        const Attack attack{.target = 12, .critical_from = 20, .damage = {2, 6, 3}};
        QCOMPARE(attack.judge({.first = 8, .bonus = 4}), Hit::hit);
        QCOMPARE(attack.judge({.first = 7, .bonus = 4}), Hit::miss);
        QCOMPARE(attack.judge({.first = 1, .bonus = 50}), Hit::miss);
        QCOMPARE(attack.judge({.first = 20, .bonus = -50}), Hit::critical);
        QCOMPARE(to_string(attack.dice_for(Hit::critical)), "4d6+3");
        QCOMPARE(first_to_act({.first = 9}, {.first = 7, .bonus = 2}), Side::angler);
        QCOMPARE(first_to_act({.first = 9}, {.first = 8, .bonus = 2}), Side::fish);
    }

    void advantage_does_not_stack_and_cancels_against_disadvantage() {
        const auto files =
            with_effects(carp_only(R"({"inflicts": "dazed"})",
                                   {{"conditions/dazed.json", R"({"disadvantage": true, "rounds": 2})"},
                                    {"conditions/lit.json", R"({"advantage": true})"}}),
                         R"({"opens_with": ["hooked", "lit"]})");
        const auto duel = duel_of(files);
        auto turn_state = TurnState::start_of(duel);
        QCOMPARE(attack_of(duel, turn_state, Side::fish).edge, Edge::none);
        QCOMPARE(attack_of(duel, after_turn(duel, turn_state, Side::fish, false), Side::angler).edge,
                 Edge::advantage);
        turn_state = after_turn(duel, turn_state, Side::fish, true);
        for (const auto edge : {Edge::none, Edge::none, Edge::advantage}) {
            QCOMPARE(attack_of(duel, turn_state, Side::angler).edge, edge);
            turn_state = after_turn(duel, turn_state, Side::angler, true);
        }
        QCOMPARE((Roll{3, 17, Edge::advantage}.natural()), 17);
        QCOMPARE((Roll{17, 3, Edge::disadvantage}.natural()), 3);
    }

    void gear_adds_to_the_levels_figures_with_at_most_two_allies() {
        const auto duel = duel_of(with_effects(
            carp_only("{}"), R"({"allies": 5, "attack": 1, "ac": 2, "damage": 3, "first_hit_damage": 4})"));
        const auto start = TurnState::start_of(duel);
        QCOMPARE(attack_of(duel, start, Side::angler).bonus, 4 + 1 + 2);
        QCOMPARE(attack_of(duel, start, Side::fish).target, 12 + 2);
        QCOMPARE(attack_of(duel, after_turn(duel, start, Side::angler, false), Side::angler).damage.bonus,
                 1 + 3 + 4);
        QCOMPARE(attack_of(duel, after_turn(duel, start, Side::angler, true), Side::angler).damage.bonus,
                 1 + 3);
    }

    void an_effect_scales_and_rounds_down() {
        const auto files = with_effects(
            carp_only("{}"),
            R"({"luck": 3, "ac": {"base": 2, "per_level": 0.1, "per_luck": 0.5}, "attack": {"per_level": -0.5}})");
        QCOMPARE(duel_of(files, 1).angler.ac, 12 + 3);
        QCOMPARE(duel_of(files, 5).angler.ac, 14 + 4);
        QCOMPARE(duel_of(files, 1).angler.attack, 4 - 1);
    }

    void a_death_save_needs_10_and_a_20_or_a_1_counts_twice() {
        const auto duel = duel_of(carp_only("{}"));
        QVERIFY(after_save(duel, {}, {.first = 8, .bonus = 2}) == (Saves{1, 0}));
        QVERIFY(after_save(duel, {}, {.first = 9}) == (Saves{0, 1}));
        QVERIFY(after_save(duel, {}, {.first = 20}) == (Saves{2, 0}));
        QVERIFY(after_save(duel, {1, 0}, {.first = 1, .bonus = 30}) == (Saves{1, 2}));
    }

    void saved_is_1_health_and_defeat_heals_but_loses_the_catch() {
        const auto files = carp_only(R"({"hp": 500, "attack": 50, "damage": "40"})");
        std::set<Ending> endings;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            const auto run =
                played_out(lake_plan(files, {.inventory = {.money = 7, .catches = {{.fish = "fry"}}}}), seed);
            const auto inventory = after_cast(content_of(files), run.plan(), run.cast()).inventory;
            const bool saved = *endings.insert(run.cast().hooked.at(0).ending).first == Ending::survived;
            QCOMPARE(inventory.wounds, saved ? 9 : 0);
            QCOMPARE(inventory.catches.size(), saved ? 1U : 0U);
            QCOMPARE(inventory.money, 7);
        }
        QVERIFY(endings == (std::set{Ending::survived, Ending::defeated}));
    }

    void cutting_the_line_is_free_and_fleeing_gives_one_last_attack() {
        const auto files = carp_only(R"({"hp": 500, "initiative": -100, "damage": "1"})");
        auto cut = sighted(files);
        QVERIFY(awaits_turn(cut.plan(), cut.cast()) && make(cut, {Move::Type::flee}));
        QCOMPARE(cut.cast().hooked.at(0).ending, Ending::line_cut);
        QCOMPARE(attacks_by(cut, Side::fish), 0);

        auto fled = sighted(files);
        QVERIFY(make(fled, {}) && make(fled, {Move::Type::flee}));
        QCOMPARE(fled.cast().hooked.at(0).ending, Ending::fled);
        QCOMPARE(attacks_by(fled, Side::fish), 1);
        QVERIFY(!make(fled, {}));
    }

    void an_item_takes_the_turn_and_works_once() {
        const auto files =
            carp_only(R"({"hp": 500, "initiative": -100, "damage": "0"})",
                      {{"conditions/net.json", R"({"rounds": 2, "loses_turns": true, "damage": 7})"}});
        auto run = sighted(with_effects(files, R"({"uses": ["net"], "damage": -100})"));
        const Move net{Move::Type::item, 0};
        QVERIFY(!make(run, net) && make(run, {}) && !make(run, {Move::Type::item, 1}) &&
                !run.apply(Input::move(-1)));
        QVERIFY(make(run, net) && !make(run, net) && make(run, {}));
        QCOMPARE(attacks_by(run, Side::angler), 1);
        QCOMPARE(attacks_by(run, Side::fish), 0);
        QVERIFY(make(run, {}));
        QCOMPARE(attacks_by(run, Side::fish), 1);
        QCOMPARE(progress_of(run).fish_hp, 500 - 14);
    }

    void a_duel_in_which_nobody_can_do_harm_ends() {
        const auto stuck = Files{{"conditions/hooked.json", R"({"loses_turns": true})"}};
        for (const auto& changes : {Files(), stuck}) {
            const auto files =
                with_effects(carp_only(R"({"damage": "1d4-10", "inflicts": "hooked"})", changes),
                             R"({"damage": -100, "opens_with": ["hooked"]})");
            const auto run = played_out(lake_plan(files, {.gear = {"rod"}}), 1);
            QCOMPARE(run.cast().hooked.at(0).ending, Ending::escaped);
            QCOMPARE(run.cast().hooked.at(0).beats, 100);
        }
    }

    void victory_pays_a_tenth_of_armour_times_health_and_the_trophy() {
        QCOMPARE(bounty({}, {{.ac = 5, .hp = 4}}), 2);
        QCOMPARE(bounty({}, {{.ac = 20, .hp = 220}}), 440);
        const auto files =
            with_field(with_effects(carp_only(R"({"ac": 7, "hp": 45, "damage": "0"})"), R"({"damage": 50})"),
                       "fish/carp", {"price"}, "12");
        const auto run = played_out(lake_plan(files, {.gear = {"rod"}, .inventory = {.wounds = 3}}), 1);
        const auto after = after_cast(content_of(files), run.plan(), run.cast());
        QVERIFY(run.cast().landed.at(0).perfect);
        QVERIFY(after.inventory.money == 31 && after.inventory.xp == 31 && after.inventory.wounds == 3);
        QCOMPARE(after.level, 2);
        QCOMPARE(after_selling(after).inventory.money, 31 + 12);
        QVERIFY(after_selling(after).inventory.catches.empty());
        QCOMPARE(after_resting(after).inventory.wounds, 0);
    }

    void a_drop_needs_its_rank_and_level_and_is_never_owned_twice() {
        const std::array drops{Drop{"a", 11, 1}, Drop{"b", 14, 1}, Drop{"c", 11, 3}};
        const auto chance = [&drops](int rank, const Angler& angler, const std::string& gear) {
            const auto outcomes = drop_outcomes({}, drops, rank, angler);
            const auto found = std::ranges::find(outcomes, gear, &Outcome<std::string>::result);
            return found == outcomes.end()
                       ? 0
                       : static_cast<double>(found->weight) / static_cast<double>(total_weight(outcomes));
        };
        QCOMPARE(chance(10, {}, ""), 1.0);
        QCOMPARE(chance(11, {}, "a"), 0.1);
        QCOMPARE(chance(14, {}, "b"), 0.125);
        QCOMPARE(chance(25, {.level = 3}, ""), 0.45);
        QCOMPARE(chance(20, {.gear = {"a"}, .level = 3, .inventory = {.owned = {"b"}}}, "c"), 0.55);
    }

    void a_dropped_charm_is_carried_at_once() {
        auto files = with_field(
            carp_only(R"({"hp": 1, "damage": "0"})", {{"gear/tooth.json", R"({"slot": "charm"})"}}),
            "fish/carp", {"rank"}, "20");
        files = with_field(files, "spots/lake", {"drops"}, R"([{"gear": "tooth"}])");
        const auto plan = lake_plan(files);
        int dropped = 0;
        for (std::uint32_t seed = 0; seed < 400; ++seed) {
            const auto after = after_cast(content_of(files), plan, played_out(plan, seed).cast());
            QCOMPARE(after.gear.size(), after.inventory.owned.size());
            dropped += static_cast<int>(after.gear.size());
        }
        QVERIFY2(std::abs(dropped - 220) < 35, qPrintable(QString::number(dropped)));
    }

    void wounds_carry_from_one_fish_of_a_dive_to_the_next() {
        auto files =
            with_field(carp_only(R"({"ac": 0, "hp": 1, "attack": 50, "damage": "1", "initiative": 100})"),
                       "spots/lake", {"hooking"}, R"("dive")");
        const auto run = played_out(lake_plan(files, {.level = 10}), 3);
        QVERIFY(run.cast().landed.size() > 2 && run.cast().landed.size() == run.cast().hooked.size());
        std::int64_t taken = 0;
        for (const auto& event : run.log()) {
            taken += event.type == Event::Type::duel_event && event.depth == 1 ? 1 : 0;
        }
        QVERIFY(taken > 2);
        QCOMPARE(after_cast(content_of(files), run.plan(), run.cast()).inventory.wounds, taken);
    }

    void found_bait_goes_on_the_hook_until_its_bites_are_used() {
        const auto files = with_field(carp_only("{}"), "spots/lake", {"landing"}, R"("instant")");
        auto angler = after_search(content_of(files), {}, {.bait = "grub"});
        for (const auto* bait : {"grub", "grub", ""}) {
            QCOMPARE(angler.bait, bait);
            const auto plan = lake_plan(files, angler);
            angler = after_cast(content_of(files), plan, played_out(plan, 1).cast());
        }
        QCOMPARE(angler.inventory.catches.size(), 3U);
    }

    void the_higher_rank_takes_both_stakes_and_a_tie_returns_them() {
        const auto content = content_of(lake());
        const auto after = [&content](int ours, int theirs) {
            return after_match(content, {}, {}, content.find(key_of("rivals/warden"))->as<Rival>(),
                               {{.rank = ours}, {.rank = theirs}})
                .inventory;
        };
        QVERIFY(after(4, 3).money == 50 && after(4, 3).xp == 100);
        QVERIFY(after(3, 3) == Inventory{});
        QVERIFY(after(0, 1).money == -50 && after(0, 1).xp == 0);
    }

    void a_duel_replays() {
        const auto run = played_out(lake_plan(carp_only(R"({"hp": 20})")), 5);
        Playthrough again(run.plan(), 5);
        QVERIFY(run.recording().inputs.size() > 2 && again.follow(run.recording()));
        QVERIFY(again.cast() == run.cast() && again.checksum() == run.checksum());
    }
};

CREEL_SUITE(DuelTest);

} // namespace creel::test

#include "duel_test.moc"
