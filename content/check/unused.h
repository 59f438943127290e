#pragma once

#include "content/model/findings/finding.h"

namespace creel {

/// Reports `unused`. It passes over a kind that a reference may have been meant for.
void check_unused(const Snapshot& content, Report& report);

} // namespace creel
