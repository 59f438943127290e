#include "content/model/edit/field_edits.h"
#include "content/starter/starter.h"
#include "runtime/core/run_stats.h"
#include "tests/support/anglers.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <algorithm>
#include <array>

namespace creel::test {

class DiveTest : public QObject {
    Q_OBJECT

    static Snapshot water(const std::string& spot_fields, const std::string& fish = "{}") {
        return content_of(
            {{"spots/s.json", R"({"hooking": "dive")" + spot_fields + "}"}, {"fish/f.json", fish}});
    }

    static int count(const MoveLog& log, Event::Type type) {
        return static_cast<int>(std::ranges::count(log, type, &Event::type));
    }

    /// Bumps the wall of empty, narrow water, and waits out each stun.
    static RunStats after_stuns(int stuns) {
        auto run = cast_at(water(R"(, "rules": {"dive": {"width_ft": 8}})"), "s", 0);
        wait_for(run, DivePhase::descend);
        for (int stun = 0; stun < stuns && run.apply(Input::steer(1)); ++stun) {
            while (run.cast().dive.stun_ticks == 0 && run.apply(Input::tick())) {
            }
            static_cast<void>(run.apply(Input::aim(3000)));
            wait_ticks(run, 40);
        }
        wait_for(run, DivePhase::surfaced);
        return run_stats(run);
    }

    /// The log of a straight dive past one still fish of length 2.8, whose nose is `gap` from the hook's
    /// middle.
    static MoveLog past_a_fish(std::int64_t gap, const std::string& rules = "") {
        const auto plan =
            cast_at(water(R"(, "fish": ["f"], "rules": {"dive": {"hook_radius_ft": 0.6)" + rules + "}}"), "s",
                    0)
                .plan();
        Dive dive{
            .swimmers = {{.depth = 50'000, .length = 2800, .turn_at = 10'000, .start = 10'000 + 1400 + gap}},
            .encounters = {Encounter::none}};
        MoveLog log;
        while (dive.phase != DivePhase::surfaced) {
            tick_dive(plan.column, dive, log);
        }
        return log;
    }

    static int bottoms_in_a_hundred(const std::string& spot, const std::function<void(Playthrough&)>& play) {
        const auto content = starter_project();
        int bottoms = 0;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            auto run = cast_at(content, spot, seed);
            play(run);
            wait_for(run, DivePhase::retract);
            bottoms += run.cast().dive.depth_reached == run.plan().column.bottom ? 1 : 0;
        }
        return bottoms;
    }

private Q_SLOTS:
    void the_generator_is_mulberry32() {
        for (const auto& [seed, outputs] : {std::pair{0U, std::array{1144304738U, 1416247U, 958946056U}},
                                            {42U, {2581720956U, 1925393290U, 3661312704U}}}) {
            Random random(seed);
            for (const auto output : outputs) {
                QCOMPARE(random.next(), output);
            }
        }
        QCOMPARE(Random(42).below(100), 60);
        QCOMPARE(Random(42).below(std::int64_t{1} << 40), std::int64_t{2581720956} << 8);
        QVERIFY(Random::stream(5, 0) != Random::stream(5, 1));
    }

    void four_stuns_reach_the_bottom_and_five_reach_84_ft() {
        QCOMPARE(after_stuns(4).stuns, 4);
        QCOMPARE(after_stuns(4).depth_reached_ft, 100_dec);
        const auto five = after_stuns(5);
        QCOMPARE(five.collisions, 5);
        QCOMPARE(five.depth_reached_ft, 84_dec);
        QCOMPARE(five.descent_ms, 6000);
        QCOMPARE(five.retract_ms, 3360);
    }

    void the_score_is_rounded_half_up_within_the_bonus_range() {
        for (const auto& [depth, score] :
             {std::pair{84, 105}, {100, 125}, {10, 38}, {150, 188}, {180, 188}}) {
            QCOMPARE(depth_bonus({}, std::int64_t{depth} * 1000).applied_to(125), score);
        }
    }

    void the_phases_take_their_time() {
        auto run = cast_at(water(""), "s", 0);
        wait_for(run, DivePhase::surfaced);
        std::vector<int> ticks;
        std::ranges::transform(run.log(), std::back_inserter(ticks), &Event::tick);
        QCOMPARE(ticks, (std::vector{0, 70, 237, 437, 437}));
        QCOMPARE(run.log().back().type, Event::Type::score);
    }

    void a_stun_is_not_restarted_while_it_lasts() {
        auto run = cast_at(water(R"(, "rules": {"dive": {"width_ft": 8}})"), "s", 0);
        QVERIFY(run.apply(Input::steer(1)));
        wait_for(run, DivePhase::retract);
        std::vector<int> stuns;
        for (const auto& event : run.log()) {
            if (event.type == Event::Type::collision) {
                stuns.push_back(event.tick);
            }
        }
        QCOMPARE(stuns, (std::vector{77, 117, 157, 197, 237, 277, 317, 357}));
    }

    void a_near_miss_is_within_one_and_a_half_radii() {
        const auto tally = [](const MoveLog& log) {
            return std::array{count(log, Event::Type::collision), count(log, Event::Type::near_miss),
                              count(log, Event::Type::dodge), count(log, Event::Type::hooked)};
        };
        QCOMPARE(tally(past_a_fish(600)), (std::array{1, 0, 0, 1}));
        QCOMPARE(tally(past_a_fish(601)), (std::array{0, 2, 1, 0}));
        QCOMPARE(tally(past_a_fish(900)), (std::array{0, 2, 1, 0}));
        QCOMPARE(tally(past_a_fish(901)), (std::array{0, 0, 1, 0}));
        QCOMPARE(tally(past_a_fish(600, R"(, "descend_ft_per_s": 470, "retract_ft_per_s": 470)")),
                 (std::array{1, 0, 0, 1}));
    }

    void only_the_first_fish_touched_are_hooked() {
        const auto hooked = [](int limit) {
            auto run = cast_at(
                water(
                    R"(, "fish": ["f"], "rules": {"dive": {"fish_spacing_ft": 0.5, "stun_ms": 0, "max_catch": )" +
                        std::to_string(limit) + "}}",
                    R"({"points": 7})"),
                "s", 3);
            wait_for(run, DivePhase::surfaced);
            return run.cast();
        };
        auto all = hooked(100).dive.hooked;
        QVERIFY(all.size() > 10);
        all.resize(10);
        QCOMPARE(hooked(10).dive.hooked, all);
        QCOMPARE(hooked(10).score, 70);
    }

    void a_layer_sets_the_density() {
        const auto run = cast_at(
            water(
                R"(, "fish": ["f"], "layers": [{"depth_ft": [0, 49.999], "density": 4}, {"depth_ft": [0, 100], "density": 0.5}],
                                          "rules": {"dive": {"fish_spacing_ft": 2}})"),
            "s", 1);
        const auto& fish = run.cast().dive.swimmers;
        QCOMPARE(std::ranges::count_if(fish, [](const Swimmer& one) { return one.depth < 50'000; }), 100);
        QVERIFY(fish.size() == 112 || fish.size() == 113);
        QCOMPARE(count(run.log(), Event::Type::spawn), std::ssize(fish));
    }

    void time_and_taste_pick_and_weigh_candidates() {
        const auto content = water(R"(, "fish": ["f", "f"])", R"({"time": "night", "likes": "meat"})");
        const auto& spot = content.find(key_of("spots/s"))->as<Spot>();
        QVERIFY(find_candidates(content, spot, {.night = false}).empty());
        const auto by_night = find_candidates(content, spot, {.night = true});
        QCOMPARE(by_night.size(), 1U);
        QCOMPARE(appeal(*by_night[0].fish, Taste::meat, {}), 4);
        QCOMPARE(appeal(*by_night[0].fish, Taste::fruit, {}), 1);
        QCOMPARE(appeal(Fish{}, Taste::none, {}), 1);
    }

    void editing_a_band_moves_no_fish_elsewhere_and_the_lists_order_moves_none() {
        const auto content = starter_project();
        const auto swimmers = [](const Snapshot& edited) {
            return cast_at(edited, "deep_hook", 9).cast().dive.swimmers;
        };
        const auto shallow = [](std::vector<Swimmer> fish) {
            std::erase_if(fish, [](const Swimmer& one) { return one.depth > 60'000; });
            return fish;
        };
        const auto deep =
            content.with(assign(content, {key_of("fish/catfish"), {"depth_ft"}, json("[50, 60]")}));
        QVERIFY(swimmers(deep) != swimmers(content));
        QCOMPARE(shallow(swimmers(deep)), shallow(swimmers(content)));
        auto listed = *content.find(key_of("spots/deep_hook"))->written().find("fish")->list();
        std::ranges::reverse(listed);
        QCOMPARE(swimmers(content.with(assign(content, {key_of("spots/deep_hook"), {"fish"}, listed}))),
                 swimmers(content));
    }

    void a_refused_input_changes_nothing() {
        auto run = cast_at(starter_project(), "deep_hook", 1);
        const auto before = run.cast();
        QVERIFY(!run.apply(Input::steer(2)) && !run.apply(Input::aim(std::numeric_limits<int>::min())));
        QVERIFY(run.cast() == before && run.recording().inputs.empty());
        wait_for(run, DivePhase::surfaced);
        QVERIFY(!run.apply(Input::tick()));
    }

    void stats_agree_with_the_run() {
        auto run = cast_at(starter_project(), "deep_hook", 4);
        zigzag(run);
        const auto stats = run_stats(run);
        const auto inputs = std::ssize(run.recording().inputs);
        QCOMPARE(stats.dpad_inputs, (inputs + 2) / 6);
        QCOMPARE(stats.pointer_inputs, inputs / 3);
        QCOMPARE(stats.key_inputs + stats.pointer_inputs + stats.dpad_inputs, inputs);
        QCOMPARE(stats.fish_caught, count(run.log(), Event::Type::hooked));
        QVERIFY(stats.fish_caught > 1 && stats.best_dodge_streak > 1 &&
                stats.best_dodge_streak < count(run.log(), Event::Type::dodge));
        const auto rarity = [&run](const Catch& caught) {
            return run.plan().column.candidates[caught.candidate].fish->rarity;
        };
        for (const auto& caught : run.cast().landed) {
            QVERIFY(caught.weight_lb <= stats.heaviest.value_or(Catch{}).weight_lb &&
                    rarity(caught) >= rarity(stats.rarest.value_or(Catch{})));
        }
    }

    void any_inputs_replay_to_the_same_run_among_the_same_fish() {
        const auto content = starter_project();
        QVERIFY(rc::check(
            [&content](std::uint32_t seed, const std::vector<std::pair<std::uint8_t, std::int16_t>>& moves) {
                auto run = cast_at(content, "deep_hook", seed);
                for (const auto& [wait, value] : moves) {
                    wait_ticks(run, wait % 20);
                    static_cast<void>(
                        run.apply(value % 2 == 0 ? Input::aim(value) : Input::steer((value / 2) % 2)));
                }
                wait_for(run, DivePhase::surfaced);
                auto again = cast_at(content, "deep_hook", seed);
                RC_ASSERT(again.cast().dive.swimmers == run.cast().dive.swimmers);
                RC_ASSERT(again.follow(run.recording()).has_value());
                RC_ASSERT(again.cast() == run.cast() && again.log() == run.log());
            }));
    }

    void every_corner_of_the_rules_ranges_ends_without_overflow() {
        QVERIFY(rc::check([] {
            auto content =
                water(R"(, "fish": ["f"], "depth_ft": 300)",
                      R"({"weight_lb": 1000000, "weight_spread": 1, "points": 1000000, "rarity": 1000000})");
            for (const auto& field : DiveRules::table().fields) {
                const auto corner = *rc::gen::element(field.bounds.min, field.bounds.max);
                content = content.with(
                    assign(content, {key_of("spots/s"), Path{"rules", "dive"} / field.key,
                                     field.shape == Shape::range ? Value(Range{corner, corner}) : corner}));
            }
            auto run = cast_at(content, "s", 1);
            wait_for(run, DivePhase::surfaced);
            RC_ASSERT(run.cast().finished && run.cast().score >= 0 &&
                      run.cast().dive.depth_reached <= run.plan().column.deepest_reach());
        }));
    }

    void a_careless_dive_misses_the_bottom_and_a_careful_one_reaches_it() {
        for (const auto* spot : {"deep_hook", "the_trench"}) {
            const auto careless = bottoms_in_a_hundred(spot, [](Playthrough&) {});
            const auto hugging = bottoms_in_a_hundred(spot, [](Playthrough& run) {
                const auto& rules = run.plan().column.rules;
                static_cast<void>(run.apply(Input::aim(static_cast<int>(
                    (rules.width_ft.thousandths / 2) - rules.hook_radius_ft.thousandths - 300))));
            });
            const auto careful = bottoms_in_a_hundred(spot, descend_carefully);
            qInfo("%s, bottoms in 100 dives: hands off %d, along the wall %d, careful %d", spot, careless,
                  hugging, careful);
            QVERIFY(careless <= 20 && hugging <= 35 && careful >= 80);
        }
    }
};

CREEL_SUITE(DiveTest);

} // namespace creel::test

#include "dive_test.moc"
