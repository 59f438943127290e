#pragma once

#include "content/model/findings/finding.h"

namespace creel {

/// `dominated-gear`, among the pieces that shops sell.
void check_dominated_gear(const Snapshot& content, Report& report);

} // namespace creel
