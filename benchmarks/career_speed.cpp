#include "benchmarks/big_projects.h"
#include "benchmarks/groups.h"
#include "benchmarks/processes.h"
#include "benchmarks/report.h"
#include "runtime/analysis/career_checks.h"
#include "runtime/analysis/reach/reach.h"
#include "runtime/pipeline/check.h"

#include <QElapsedTimer>

namespace creel::benchmark {
namespace {

/// Reachability and soft locks, in a world of this many starters.
Samples reach_ms(int copies) {
    const auto content = test::content_of(starters(copies));
    if (!career_content(content)) {
        qFatal("The copies of the starter are not sound.");
    }
    Samples samples;
    for (int round = 0; round < 21; ++round) {
        QElapsedTimer timer;
        timer.start();
        Report report;
        const auto needs = Needs::of(content);
        const Reach reach(needs);
        check_reach(content, reach, report);
        check_soft_locks(content, reach, report);
        samples.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        if (any_blocks(report.take())) {
            qFatal("The copies of the starter cannot be finished.");
        }
    }
    return samples;
}

} // namespace

void measure_the_career(const Starter& starter) {
    const auto [whole, quick] = side_by_side(
        5, [&] { return creel_usage({"export", starter.project, "-o", starter.pack}).ms; },
        [&] { return creel_usage({"check", "--quick", starter.project}).ms; });
    report("The starter's export, with every proof and target", figure(whole, "ms"),
           "a quick check " + figure(quick, "ms"), "under 2 s", whole < 2000);
    const auto [ten, one] = side_by_side(
        5, [] { return percentile(reach_ms(10), 50); }, [] { return percentile(reach_ms(1), 50); });
    report("Reachability, ten starters", figure(1000 * ten, "µs"), "one " + figure(1000 * one, "µs"),
           "at most 15 times", ten <= 15 * one);
}

} // namespace creel::benchmark
