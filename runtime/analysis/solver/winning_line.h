#pragma once

#include "runtime/analysis/solver/line.h"
#include "runtime/analysis/solver/state_graph.h"

namespace creel {

/// Some win with the best luck, and with `perfect` one that is a perfect catch. Empty if there is none. It
/// looks at the most promising states first, so it is far quicker than `solve` where there is a win.
tl::expected<Line, SolverStop> winning_line(const FightSetup& fight, bool perfect, std::size_t max_states);

} // namespace creel
