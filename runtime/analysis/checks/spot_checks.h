#pragma once

#include "content/model/findings/finding.h"

namespace creel {

// Findings that need the rules of the game, one file each. They assume a spot without errors in use.
void check_never_bites(const Snapshot& content, const RecordPtr& spot, Report& report);

// For any hooking but a dive, which has its depth gaps.
void check_no_fish(const Snapshot& content, const RecordPtr& spot, Report& report);

// For dives.
void check_bonus_cap(const Snapshot& content, const RecordPtr& spot, Report& report);
void check_depth_gaps(const Snapshot& content, const RecordPtr& spot, Report& report);

} // namespace creel
