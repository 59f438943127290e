#pragma once

#include "runtime/analysis/solver/line.h"

namespace creel {

/// Where the fish goes while the angler waits, taking its likeliest move in each beat. It stops where the
/// fight ends, and where nothing draws the fish on.
Line likeliest_path(const FightSetup& fight);

} // namespace creel
