#pragma once

#include "runtime/core/tile/fight.h"

namespace creel::test {

/// The chances of the routine, greedy and random players, straight from their definitions. It is slow.
std::array<double, 3> mindless_plainly(const FightSetup& fight);

/// The best chance when each action is missed this often, and the beat is then waited out.
double slipping_plainly(const FightSetup& fight, double slips);

} // namespace creel::test
