#include "benchmarks/measures.h"
#include "runtime/analysis/solver/solve.h"
#include "tests/support/plain_solver.h"
#include "tests/support/puzzles.h"

#include <QElapsedTimer>

#include <cmath>

namespace creel::benchmark {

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

SolverRun solver_run(const test::Files& project) {
    const test::Sandbox sandbox(project);
    QElapsedTimer timer;
    timer.start();
    // GNU time prints the peak in KiB.
    const auto ran = test::run_program("/usr/bin/time", {"-f", "%M", test::program_path("creel"), "solve",
                                                         sandbox.project(), "old_whiskers", "--json"});
    if (ran.status != 0) {
        qFatal("creel solve failed: %s", qPrintable(ran.out + ran.err));
    }
    return {ran.number_at({"states"}), static_cast<double>(timer.nsecsElapsed()) / 1e6,
            1024 * ran.err.toDouble()};
}

} // namespace creel::benchmark
