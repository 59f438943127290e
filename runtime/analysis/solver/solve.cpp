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
    const auto chance = best_chance(*graph, 0, part_of(progress, counted, whole_job, whole_job));
    if (!chance) {
        return tl::unexpected(SolverStop::cancelled);
    }
    solution.win_probability = *chance;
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

tl::expected<Mindless, SolverStop> solve_mindless(const FightSetup& fight, std::size_t max_states,
                                                  const Progress& progress) {
    try {
        const auto graph = StateGraph::explore(fight, max_states, part_of(progress, 0, 1, 4));
        if (!graph) {
            return tl::unexpected(graph.error());
        }
        ReplyTable table(*graph);
        if (const auto mindless = Mindless::of(table, part_of(progress, 1, 4, 4))) {
            return *mindless;
        }
        return tl::unexpected(SolverStop::cancelled);
    } catch (const std::bad_alloc&) {
        return tl::unexpected(SolverStop::memory);
    }
}

} // namespace creel
