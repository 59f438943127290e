#include "runtime/analysis/solver/solve.h"

#include "runtime/analysis/solver/fight_facts.h"
#include "runtime/analysis/solver/layers.h"

namespace creel {
namespace {

constexpr std::size_t whole_job = 1000;

tl::expected<Solution, SolverStop> solve_in_memory(const FightSetup& fight, std::size_t max_states,
                                                   const Progress& progress) {
    constexpr std::size_t explored = 100;
    constexpr std::size_t counted = 250;
    const auto graph = StateGraph::explore(fight, max_states, part_of(progress, 0, explored, whole_job));
    if (!graph) {
        return tl::unexpected(graph.error());
    }
    auto facts = fight_facts(*graph, max_states, part_of(progress, explored, counted, whole_job));
    if (!facts) {
        return tl::unexpected(facts.error());
    }
    Solution solution{.quickest_win = std::move(facts->quickest_win), .states = facts->states};
    if (solution.is_impossible()) {
        return solution;
    }
    const auto summing = part_of(progress, counted, whole_job, whole_job);
    auto chances = Chances::at_the_end(*graph);
    for (Chances spare; chances.beats_left + 1 < fight.max_beats && !chances.is_settled;
         std::swap(chances, spare)) {
        const auto done = static_cast<std::size_t>(chances.beats_left);
        if (!add_a_beat(*graph, chances, spare,
                        part_of(summing, done, done + 1, static_cast<std::size_t>(fight.max_beats)))) {
            return tl::unexpected(SolverStop::cancelled);
        }
    }
    solution.win_probability = chance_from_start(*graph, chances);
    return solution;
}

} // namespace

tl::expected<Solution, SolverStop> solve(const FightSetup& fight, std::size_t max_states,
                                         const Progress& progress) {
    try {
        return solve_in_memory(fight, max_states, progress);
    } catch (const std::bad_alloc&) {
        // A limit that was raised past what the machine has.
        return tl::unexpected(SolverStop::memory);
    }
}

} // namespace creel
