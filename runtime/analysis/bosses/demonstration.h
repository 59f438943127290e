#pragma once

#include "runtime/analysis/solver/line.h"
#include "runtime/core/playthrough.h"

namespace creel {

/// The fish's side of a line, for `Pace::script`.
std::vector<Step> script_of(const Line& line);

/// The angler's side: inputs that play the line in real time, on a plan that has its script.
Recording recording_of(const CastPlan& plan, const Line& line);

} // namespace creel
