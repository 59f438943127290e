#pragma once

#include "runtime/analysis/solver/line.h"

namespace creel {

/// Where the fish goes while the angler waits, taking its likeliest move in each beat. It stops where the
/// fight ends, where the fish settles, and where no move is likelier than another.
Line likeliest_path(const Fight& fight);

} // namespace creel
