#pragma once

#include "content/model/findings/finding.h"

namespace creel {

/// Reports `former-id-taken`. It stops an export, but a player does not run it: shipped packs have such ids.
void check_former_ids(const Snapshot& content, Report& report);

} // namespace creel
