#pragma once

#include "content/model/findings/finding.h"

namespace creel {

/// Reports `save-break` for each id that a game saved under `released` may hold, and that a pack of `content`
/// would neither have nor follow.
void check_against(const Snapshot& content, const Snapshot& released, Report& report);

} // namespace creel
