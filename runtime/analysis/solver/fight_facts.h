#pragma once

#include "runtime/analysis/solver/line.h"
#include "runtime/analysis/solver/state_graph.h"

namespace creel {

/// What a walk over single states tells, breadth first.
struct FightFacts {
    /// Those in which a beat can begin.
    std::size_t states = 0;
    /// The shortest win with the best luck. Empty if there is no win at all.
    Line quickest_win;
};

tl::expected<FightFacts, SolverStop> fight_facts(const StateGraph& graph, std::size_t max_states,
                                                 const Progress& progress);

} // namespace creel
