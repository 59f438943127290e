#pragma once

#include "content/model/record_edits.h"

#include <string>

namespace creel {

// New records that can be played at once, with all that they need.

/// A spot with bait hooking, tile fights and a small pond.
Proposal add_river_spot(const Snapshot& content, const RecordKey& key, const std::string& name);
/// A boss with a new fish and a new special bait. It lives at `spot` if that has a map, or else at the first
/// spot that has one.
Proposal add_boss(const Snapshot& content, const RecordKey& key, const std::string& name, RecordPtr spot);

} // namespace creel
