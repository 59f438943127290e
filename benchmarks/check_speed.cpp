#include "benchmarks/big_projects.h"
#include "benchmarks/groups.h"
#include "benchmarks/processes.h"
#include "benchmarks/report.h"

namespace creel::benchmark {

void measure_the_check(const Starter& /*starter*/) {
    const auto shared = starters(1).size();
    const auto each = starters(2).size() - shared;
    const auto copies = static_cast<int>(10'000 / each) + 1;
    const auto files = starters(copies);
    const test::Sandbox small(files);
    const auto check_small = [&small] { return creel_usage({"check", "--quick", small.project()}); };

    creel_usage({"schema", "-o", small.beside("schemas")});
    const auto rivals =
        in_turns(11, {check_small, [&small] {
                          return usage_of({"node", CREEL_SOURCE_DIR "/benchmarks/validate.cjs",
                                           small.beside("schemas"), small.project()});
                      }});
    if (rivals[1].out.trimmed().toULong() != files.size()) {
        qFatal("ajv did not validate every file.");
    }
    report("Quick check of 10,000 records", figure(rivals[0].ms, "ms"), "ajv " + figure(rivals[1].ms, "ms"),
           "3 times as fast", 3 * rivals[0].ms <= rivals[1].ms);

    const test::Sandbox large(starters(10 * copies));
    const auto sizes =
        in_turns(5, {[&large] { return creel_usage({"check", "--quick", large.project()}); }, check_small});
    report("Quick check of 100,000 records", figure(sizes[0].ms, "ms"), "10,000 " + figure(sizes[1].ms, "ms"),
           "at most 12 times", sizes[0].ms <= 12 * sizes[1].ms);
    report("Peak memory, 100,000 records", figure(sizes[0].mebibytes, "MiB"),
           "10,000 " + figure(sizes[1].mebibytes, "MiB"), "at most 12 times",
           sizes[0].mebibytes <= 12 * sizes[1].mebibytes);
}

} // namespace creel::benchmark
