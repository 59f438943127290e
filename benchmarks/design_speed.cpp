#include "benchmarks/groups.h"
#include "benchmarks/report.h"
#include "content/starter/starter.h"
#include "runtime/analysis/design/generate.h"
#include "runtime/analysis/design/what_if.h"
#include "runtime/analysis/solver/solve.h"
#include "tests/support/acting_puzzles.h"

#include <QElapsedTimer>

namespace creel::benchmark {
namespace {

double ms_taken(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

Brief brief_of(const test::Files& files) {
    const auto content = test::content_of(files);
    return {content, content.find(test::key_of("bosses/pike"))};
}

void measure_what_if() {
    const auto brief = brief_of(test::with_field(
        test::tide_puzzle(), "bosses/pike", {"map", "rows"},
        R"([".........", "...#.....", "..ff.D...", "..#.#....", "...#.....", ".........", "........."])"));
    const auto rock = static_cast<std::uint8_t>(brief.board().find_ground("rock"));
    const auto [whole, one] = side_by_side(
        3, [&] { return ms_taken([&] { what_if(brief, rock, [](const WhatIf& /*answer*/) {}); }); },
        [&] { return ms_taken([&] { std::ignore = brief.judge(brief.board()); }); });
    report("A whole what-if map, 9 × 7", figure(whole, "ms"), "one map " + figure(one, "ms"), "under 2 s",
           whole < 2000);
}

void measure_mindless_play() {
    const auto content = starter_project();
    std::pair<double, double> slowest;
    for (const auto& boss : content.records(Boss::kind())) {
        const auto fight = boss_fight(content, boss, std::nullopt);
        slowest =
            std::max(slowest, side_by_side(
                                  3, [&] { return ms_taken([&] { std::ignore = solve_mindless(fight); }); },
                                  [&] { return ms_taken([&] { std::ignore = solve(fight); }); }));
    }
    report("Mindless play, the starter's slowest boss", figure(slowest.first, "ms"),
           "best play " + figure(slowest.second, "ms"), "under 500 ms", slowest.first < 500);
}

void measure_a_search(const QString& name, const test::Files& puzzle) {
    const auto brief = brief_of(test::blanked(puzzle));
    Generated found;
    const auto alone = ms_taken([&] { found = generate(brief, {.threads = 1}).value_or(Generated()); });
    const auto together = ms_taken([&] { std::ignore = generate(brief, {}); });
    const auto pace = 1000 * static_cast<double>(found.judged) / alone;
    report("Generating a map for " + name, figure(together, "ms"), "one core " + figure(alone, "ms"), "30 s",
           together <= 30'000 && !found.maps.empty());
    report("Maps judged on one core, " + name, figure(pace, "/s"), "", "1,000", pace >= 1000);
}

} // namespace

void measure_boss_design(const Starter& /*starter*/) {
    measure_what_if();
    measure_mindless_play();
    measure_a_search("a stun", test::stun_puzzle());
    measure_a_search("a tide", test::tide_puzzle());
    measure_a_search("a gate", test::gate_puzzle());
    measure_a_search("weed that tears", test::weed_puzzle());
}

} // namespace creel::benchmark
