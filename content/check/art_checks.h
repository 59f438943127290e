#pragma once

#include "content/model/findings/finding.h"

// What these find changes how a game looks or reads, and never how it plays. A player does not run them.

namespace creel {

void check_assets(const Snapshot& content, Report& report);
void check_translations(const Snapshot& content, Report& report);

} // namespace creel
