#pragma once

#include "content/model/findings/finding.h"
#include "content/model/snapshot.h"

namespace creel {

/// A custom field that cannot be one.
void check_custom_fields(const Snapshot& content, Report& report);
/// A spot's override of a fish that changes nothing there.
void check_fish_overrides(const Snapshot& content, Report& report);

} // namespace creel
