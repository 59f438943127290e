#pragma once

#include "content/model/limits.h"
#include "runtime/analysis/mindless/mindless.h"
#include "runtime/analysis/solver/line.h"
#include "runtime/analysis/solver/state_graph.h"

namespace creel {

struct Solution {
    /// With the best play, choosing each action after seeing the intent. It is 0 only if no win is possible.
    double win_probability = 0;
    /// The shortest win with the best luck; empty if there is none.
    Line quickest_win;
    /// How many states a beat can begin in.
    std::size_t states = 0;

    bool is_impossible() const { return quickest_win.empty(); }
};

/// The exact answer, by backward induction over the beats. It uses every core.
tl::expected<Solution, SolverStop>
solve(const FightSetup& fight, std::size_t max_states = limits::solver_states, const Progress& progress = {});

tl::expected<Mindless, SolverStop> solve_mindless(const FightSetup& fight,
                                                  std::size_t max_states = limits::solver_states,
                                                  const Progress& progress = {});

} // namespace creel
