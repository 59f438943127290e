#pragma once

#include "content/model/findings/finding.h"

namespace creel {

/// Reports `switch-never-on` and `tile-not-on-map`.
void check_never_shown(const Snapshot& content, Report& report);

} // namespace creel
