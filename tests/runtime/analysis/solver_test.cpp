#include "content/check/structure.h"
#include "content/model/values/percent.h"
#include "runtime/analysis/bosses/boss_proof.h"
#include "runtime/analysis/bosses/demonstration.h"
#include "runtime/analysis/bosses/likeliest_path.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/analysis/solver/strategy.h"
#include "runtime/core/tile/intents.h"
#include "tests/support/acting_puzzles.h"
#include "tests/support/plain_solver.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>

namespace creel::test {

class SolverTest : public QObject {
    Q_OBJECT

    static CastPlan plan_of(const Snapshot& content, bool turn_based) {
        return CastPlan::for_boss(content, content.find(key_of("bosses/old_whiskers")),
                                  {.gear = {"ash_rod", "stakes"}, .turn_based = turn_based});
    }

    static StateGraph graph_of(const FightSetup& fight) {
        return StateGraph::explore(fight, limits::solver_states, {}).value();
    }

    /// With the inputs that a person would give.
    static bool wins(const CastPlan& plan, Strategy& strategy, std::uint32_t seed) {
        Playthrough run(plan, seed);
        for (bool goes_on = true; goes_on;) {
            const auto fight_progress = run.cast().fight_progress.value_or(FightProgress{});
            const auto beats_left = plan.fights.front().max_beats - fight_progress.beats;
            goes_on = run.apply(awaits_turn(plan, run.cast())
                                    ? Input::act(strategy
                                                     .best_action(fight_progress.state, fight_progress.intent,
                                                                  beats_left)
                                                     .code())
                                    : Input::tick())
                          .has_value();
        }
        return !run.cast().landed.empty();
    }

private Q_SLOTS:
    void the_mill_pond_has_its_known_answers() {
        const auto content = content_of(mill_pond());
        for (const auto& [without, chance, beats] : {std::tuple{"", 0.9999992, 9U},
                                                     {"block", 0.0, 0U},
                                                     {"second_block", 0.9843342, 9U},
                                                     {"yank", 0.6990244, 10U},
                                                     {"yank:toward_angler", 0.9124944, 10U}}) {
            const auto solution = solve(puzzle_of(content, without)).value();
            QVERIFY2(std::abs(solution.win_probability - chance) < 1e-6, without);
            QCOMPARE(solution.quickest_win.size(), beats);
        }
        QCOMPARE(solve(puzzle_of(content))->states, 95'127U);
    }

    void maps_that_act_have_their_known_answers() {
        for (const auto& [files, without, chance, beats] : {std::tuple{stun_puzzle(), "", 0.9689383, 10U},
                                                            {stun_puzzle(), "switch:stun", 0.0, 0U},
                                                            {tide_puzzle(), "", 0.9161995, 17U},
                                                            {tide_puzzle(), "switch:tide", 0.0, 0U},
                                                            {gate_puzzle(), "", 0.9282582, 13U},
                                                            {gate_puzzle(), "block", 0.0009925, 15U},
                                                            {weed_puzzle(), "", 0.9244423, 10U},
                                                            {weed_puzzle(), "block", 0.0009512, 13U},
                                                            {weed_puzzle(), "tile:soft_weed", 0.0, 0U},
                                                            {weed_puzzle(), "wear", 0.0, 0U}}) {
            const auto content = content_of(files);
            const auto solution =
                solve(boss_fight(content, content.find(key_of("bosses/pike")), Tactic::parse(without)))
                    .value();
            QVERIFY2(std::abs(solution.win_probability - chance) < 1e-6, without);
            QCOMPARE(solution.quickest_win.size(), beats);
        }
    }

    void it_agrees_with_a_plain_solver_without_each_new_tactic() {
        int moved = 0;
        for (std::uint32_t seed = 1; seed < 160; seed += 2) {
            const auto content = random_puzzle(seed);
            const auto whole = solve(puzzle_of(content))->win_probability;
            for (const auto* without : {"flow", "wear", "tile:shallows", "switch:map1", "switch:fish1"}) {
                const auto ours = solve(puzzle_of(content, without)).value();
                const auto plain = solve_plainly(puzzle_of(content, without));
                QVERIFY2(std::abs(ours.win_probability - plain.win_probability) < 1e-9, without);
                QCOMPARE(ours.quickest_win.size(), plain.fewest_beats);
                moved += std::abs(ours.win_probability - whole) > 1e-6 ? 1 : 0;
            }
        }
        QVERIFY2(moved > 20, qPrintable(QString::number(moved)));
    }

    void a_key_holds_a_state_that_is_wider_than_its_word() {
        auto fight = puzzle_of(content_of(mill_pond()));
        fight.switches.assign(8, {.on = {.count = 1000}});
        fight.shown.resize(256);
        fight.wears = true;
        FightState state{{6, 5}, 7, 9, 2, {2, 0}, {0xA5, {999, 1, 2, 3, 500, 5, 6, 998}}, {{3, 1}, {41, 2}}};
        const auto key = StateKey::of(fight, state);
        QVERIFY(key.rest.size() > state.worn.size() && unpacked(fight, key.word, key.rest, 7) == state);
        --state.switches.counts.back();
        QVERIFY(StateKey::of(fight, state) != key);
    }

    void many_cells_that_wear_are_named_at_the_limit() {
        const auto fight =
            puzzle_of(content_of(with_field(wide_pond(60), "tiles/open_water", {"becomes"}, R"("weeds")")));
        QCOMPARE(solve(fight, 20'000).error(), SolverStop::limit);
        const auto words = QString::fromStdString(unproved(fight, 20'000, SolverStop::limit).message.text());
        QVERIFY2(
            words.contains("over a trillion patterns of worn cells. Shrink the number of cells that wear"),
            qPrintable(words));
    }

    void it_agrees_with_a_plain_solver() {
        int uncertain = 0;
        for (std::uint32_t seed = 0; seed < 500; ++seed) {
            const auto content = random_puzzle(seed);
            QCOMPARE(summary(errors_in_use(content, content.find(key_of("bosses/old_whiskers")))),
                     QStringList());
            const auto ours = solve(puzzle_of(content)).value();
            const auto plain = solve_plainly(puzzle_of(content));
            QVERIFY2(std::abs(ours.win_probability - plain.win_probability) < 1e-12,
                     qPrintable(QString::number(seed)));
            QCOMPARE(ours.quickest_win.size(), plain.fewest_beats);
            QCOMPARE(ours.states, plain.states);
            uncertain += ours.win_probability > 0 && ours.win_probability < 1 ? 1 : 0;
        }
        QVERIFY2(uncertain > 50, qPrintable(QString::number(uncertain)));
    }

    void resolve_keeps_stamina_apart_as_the_solver_needs() {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            const auto fight = puzzle_of(random_puzzle(seed));
            Random random(seed);
            const auto actions = all_actions(fight);
            auto state = FightState::start_of(fight);
            for (int beat = 0; beat < 40; ++beat) {
                const auto intent = *random.draw(intents(fight, state));
                auto action = actions.at(static_cast<std::size_t>(random.below(std::ssize(actions))));
                action = refusal(fight, state, action) ? Action::wait() : action;
                auto other = state;
                other.stamina = static_cast<int>(random.between(1, fight.stamina));
                const auto next = resolve(fight, state, intent, action);
                const auto other_beat = resolve(fight, other, intent, action);
                auto other_next = other_beat.state;
                QCOMPARE(other_next.stamina,
                         stamina_after(fight, other.stamina, other.switches.mask, other_beat.ground));
                other_next.stamina = next.state.stamina;
                QVERIFY(fight.phase_index(other.stamina) != fight.phase_index(state.stamina) ||
                        other_next == next.state);
                state = next.ending == Ending::none ? next.state : FightState::start_of(fight);
            }
        }
    }

    void its_policy_wins_through_the_real_core_as_often_as_it_claims() {
        constexpr int casts = 400;
        int tried = 0;
        for (std::uint32_t seed = 0; tried < 25; ++seed) {
            const auto plan = plan_of(random_puzzle(seed), true);
            const auto claimed = solve(plan.fights.front())->win_probability;
            if (claimed == 0 || (claimed > 0.97 && seed % 8 != 0)) {
                continue;
            }
            Strategy strategy(graph_of(plan.fights.front()));
            double won = 0;
            for (std::uint32_t cast = 0; cast < casts; ++cast) {
                won += wins(plan, strategy, (seed * casts) + cast) ? 1 : 0;
            }
            const auto spread = std::sqrt(casts * claimed * (1 - claimed));
            QVERIFY2(std::abs(won - (casts * claimed)) <= (claimed == 1 ? 0 : (4 * spread) + 1),
                     qPrintable(QString::number(seed)));
            ++tried;
        }
    }

    void taking_away_a_yank_or_the_blocks_never_helps() {
        int hurt = 0;
        for (std::uint32_t seed = 1000; seed < 1150; ++seed) {
            const auto content = random_puzzle(seed);
            const auto whole = solve(puzzle_of(content))->win_probability;
            for (const auto& tactic : Tactic::choices) {
                if (tactic.key.starts_with("yank") || tactic.key == "block") {
                    const auto lesser = solve(puzzle_of(content, tactic.key))->win_probability;
                    QVERIFY2(lesser <= whole + 1e-12, qPrintable(QString::number(seed)));
                    hurt += lesser < whole - 1e-9 ? 1 : 0;
                }
            }
        }
        QVERIFY2(hurt > 50, qPrintable(QString::number(hurt)));
    }

    void the_lines_that_it_shows_are_won_in_real_time() {
        for (std::uint32_t seed = 0; seed < 80; ++seed) {
            auto plan = plan_of(seed == 0 ? content_of(mill_pond()) : random_puzzle(seed), false);
            const auto solution = solve(plan.fights.front()).value();
            if (solution.is_impossible()) {
                continue;
            }
            const auto typical = Prover().typical_win(plan.fights.front(), limits::solver_states).value();
            // A large puzzle has no room to keep every layer.
            QVERIFY(Strategy(graph_of(plan.fights.front()), 0).typical_win(1) == typical);
            for (const auto& line : {solution.quickest_win, typical}) {
                plan.pace.script = script_of(line);
                const auto recording = recording_of(plan, line);
                Playthrough run(plan, recording.seed);
                QVERIFY(run.follow(recording));
                QCOMPARE(run.cast().landed.size(), 1U);
                QCOMPARE(run.cast().landed.front().beats, std::ssize(line));
            }
        }
    }

    void a_tiny_chance_is_not_impossible() {
        auto files =
            with_field(mill_pond(), "spots/mill_pond", {"map", "rows"}, R"(["dooooooooo", "rrrrrrrrro"])");
        files = with_field(files, "spots/mill_pond", {"map", "start"}, "[1, 0]");
        files = with_field(files, "spots/mill_pond", {"rules", "tile", "max_beats"}, "400");
        files = with_field(files, "bosses/old_whiskers", {"phases"}, "[]");
        files = with_field(files, "bosses/old_whiskers", {"loadout"}, "[]");
        files = with_field(files, "fish/old_whiskers", {"tile"},
                           R"({"stamina": 800, "seeks": "den", "pull": 10000})");
        const auto solution = solve(puzzle_of(content_of(files))).value();
        QVERIFY(!solution.is_impossible() && solution.win_probability > 0 &&
                solution.win_probability < 1e-200);
        QVERIFY(percent_text(solution.win_probability) != "0%" && percent_text(1 - 1e-12) != "100%");
    }

    void it_stops_at_its_limit_and_when_cancelled() {
        const auto fight = puzzle_of(content_of(mill_pond()));
        QVERIFY(solve(fight, 95'127));
        QCOMPARE(solve(fight, 95'126).error(), SolverStop::limit);
        int reports = 0;
        QVERIFY(solve(fight, 95'127, [&reports](std::size_t, std::size_t) { return ++reports > 0; }));
        for (const int allowed : {0, 30, 100}) {
            int asked = 0;
            QVERIFY(allowed < reports);
            QCOMPARE(
                solve(fight, 95'127, [&](std::size_t, std::size_t) { return asked++ < allowed; }).error(),
                SolverStop::cancelled);
        }
    }

    void answers_are_cached_by_what_the_fight_resolves_to() {
        Prover prover;
        const auto worked_out_after = [&prover](const std::string& record, const Path& field,
                                                std::string_view value) {
            const auto fight = puzzle_of(content_of(with_field(mill_pond(), record, field, value)), "yank");
            return prover.solve(fight, limits::solver_states)->win_probability ==
                           solve(fight)->win_probability
                       ? prover.answers_worked_out()
                       : 0;
        };
        QCOMPARE(worked_out_after("bosses/old_whiskers", {"hint"}, R"("Shut it out.")"), 1U);
        QCOMPARE(worked_out_after("fish/old_whiskers", {"tile", "beat_ms"}, "700"), 1U);
        QCOMPARE(worked_out_after("fish/perch", {"tile", "stamina"}, "70"), 1U);
        QCOMPARE(worked_out_after("tiles/shallows", {"drain"}, "4"), 2U);
        QCOMPARE(worked_out_after("spots/mill_pond", {"map", "rows", 4U}, R"("oorrroo")"), 3U);
        QCOMPARE(worked_out_after("project", {"rules", "tile", "max_beats"}, "12"), 4U);
        QCOMPARE(prover.solve(puzzle_of(content_of(mill_pond()), "yank"), 10).error(), SolverStop::limit);
    }

    void the_likeliest_path_leads_to_what_the_fish_seeks() {
        const auto path = likeliest_path(
            puzzle_of(content_of(with_field(mill_pond(), "spots/mill_pond", {"map", "start"}, "[1, 2]"))));
        QCOMPARE(Value(path.at(0).after.cell), Value(Cell{0, 2}));
        QCOMPARE(Value(path.back().after.cell), Value(Cell{3, 0}));
        QCOMPARE(path.size(), 6U);
        QVERIFY(likeliest_path(puzzle_of(content_of(
                                   with_field(mill_pond(), "fish/old_whiskers", {"tile", "seeks"}, R"("")"))))
                    .empty());
    }
};

CREEL_SUITE(SolverTest);

} // namespace creel::test

#include "solver_test.moc"
