#pragma once

#include "runtime/core/tile/fight.h"

namespace creel::test {

struct PlainAnswer {
    double win_probability = 0;
    /// 0 if there is no win.
    std::size_t fewest_beats = 0;
    std::size_t states = 0;
};

/// The textbook way, on one core: list every state and where each action leads, then sweep them once a beat.
/// The real solver is tested and timed against it.
PlainAnswer solve_plainly(const FightSetup& fight);

} // namespace creel::test
