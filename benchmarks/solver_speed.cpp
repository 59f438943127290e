#include "benchmarks/groups.h"
#include "benchmarks/processes.h"
#include "benchmarks/report.h"
#include "runtime/analysis/solver/solve.h"
#include "tests/support/plain_solver.h"
#include "tests/support/puzzles.h"

#include <QElapsedTimer>

#include <cmath>

namespace creel::benchmark {
namespace {

/// The mill pond's five known questions, one after another.
double mill_pond_ms(bool plainly) {
    const auto content = test::content_of(test::mill_pond());
    QElapsedTimer timer;
    timer.start();
    double sum = 0;
    for (const auto* without : {"", "block", "second_block", "yank", "yank:toward_angler"}) {
        const auto fight = test::puzzle_of(content, without);
        sum += plainly ? test::solve_plainly(fight).win_probability : solve(fight).value().win_probability;
    }
    if (std::abs(sum - 3.5958522) > 1e-6) {
        qFatal("The mill pond's answers are wrong.");
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

struct SolverRun {
    double states = 0;
    double ms = 0;
    double peak_bytes = 0;
};

SolverRun solver_run(const test::Files& project) {
    const test::Sandbox sandbox(project);
    const auto usage =
        in_turns(3,
                 {[&sandbox] { return creel_usage({"solve", sandbox.project(), "old_whiskers", "--json"}); }})
            .front();
    return {test::Ran{.out = usage.out}.number_at({"states"}), usage.ms, usage.mebibytes * limits::mebibyte};
}

} // namespace

void measure_the_solver(const Starter& /*starter*/) {
    const auto [ours, plain] =
        side_by_side(5, [] { return mill_pond_ms(false); }, [] { return mill_pond_ms(true); });
    report("The mill pond's five questions", figure(ours, "ms"), "plain solver " + figure(plain, "ms"),
           "250 ms", ours <= 250);

    const auto idle =
        solver_run(test::with_field(test::mill_pond(), "fish/old_whiskers", {"tile", "stamina"}, "1"));
    const auto report_memory = [&idle](const QString& states, const SolverRun& run) {
        const auto bytes = (run.peak_bytes - idle.peak_bytes) / run.states;
        report("Solver memory, " + states, figure(bytes, "B a state"), "", "64 B", bytes <= 64);
    };
    report_memory("the mill pond", solver_run(test::mill_pond()));
    const auto still = solver_run(test::wide_pond(12));
    const auto pace_of = [&idle](const SolverRun& run) { return 1e6 * (run.ms - idle.ms) / run.states; };
    const auto acting = solver_run(test::with_field(
        test::wide_pond(7), "spots/mill_pond", {"map", "switches"},
        R"([{"id": "tide", "on": {"event": "beat", "count": 2}, "off": {"event": "beat", "count": 2}, "swaps": {"shallows": "rock"}},
            {"id": "stun", "on": {"event": "ram"}, "off": {"event": "beat"}, "temper": {"speed": 0, "drain": 1}}])"));
    report("Solver time, a tide and a stun", figure(pace_of(acting), "ns a state"),
           "no switch " + figure(pace_of(still), "ns"), "at most 2 times",
           pace_of(acting) <= 2 * pace_of(still));
    report_memory("a tide and a stun", acting);
    double first_pace = 0;
    for (const auto side : {7, 12, 23}) {
        const auto run = solver_run(test::wide_pond(side));
        const auto states = QString::number(run.states / 1e6, 'f', 1) + " million states";
        const auto pace = pace_of(run);
        first_pace = first_pace == 0 ? pace : first_pace;
        report("Solver time, " + states, figure(pace, "ns a state"),
               "the smallest " + figure(first_pace, "ns"), "at most 1.5 times", pace <= 1.5 * first_pace);
        report_memory(states, run);
    }
}

} // namespace creel::benchmark
