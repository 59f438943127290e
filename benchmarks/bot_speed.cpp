#include "benchmarks/groups.h"
#include "benchmarks/processes.h"
#include "benchmarks/report.h"

namespace creel::benchmark {

void measure_the_bots(const Starter& starter) {
    const auto simulate = [&starter](int dives, int jobs) {
        return creel_usage({"simulate", starter.project, "deep_hook", "--runs", QString::number(dives),
                            "--jobs", QString::number(jobs)});
    };
    const auto pace_on = [&simulate](int jobs) {
        constexpr int dives = 200'000;
        return 1000.0 * dives / simulate(dives, jobs).ms;
    };
    const auto [two, one] = side_by_side(3, [&] { return pace_on(2); }, [&] { return pace_on(1); });
    report("Dives on one core", figure(one, "/s"), "", "50,000", one >= 50'000);
    report("Dives on two cores", figure(two, "/s"), "one core " + figure(one, "/s"), "1.8 times",
           two >= 1.8 * one);
    const auto few = simulate(10'000, 2).mebibytes;
    const auto many = simulate(1'000'000, 2).mebibytes;
    report("Peak memory, a million dives", figure(many, "MiB"), "10,000 " + figure(few, "MiB"), "no more",
           many <= few + 1);
}

} // namespace creel::benchmark
