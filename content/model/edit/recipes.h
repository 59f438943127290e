#pragma once

#include "content/model/edit/record_edits.h"

#include <string>

namespace creel {

// New records that can be played at once, with all that they need.

/// A spot with bait hooking, tile fights and a small pond.
Proposal add_river_spot(const Snapshot& content, const RecordKey& key, const std::string& name);
/// A boss with a new fish and a new special bait. It lives at `spot` if that has a map, or else at the first
/// spot that has one.
Proposal add_boss(const Snapshot& content, const RecordKey& key, const std::string& name, RecordPtr spot);

/// A copy that can be edited without changing the original. A boss gets a fish and a bait of its own, and a
/// place a cell of its own.
Proposal duplicate_whole(const Snapshot& content, const RecordKey& original, const std::string& id,
                         const std::string& name);

/// The records that are named after this one, and serve no other of its kind: a boss's fish and bait.
std::vector<RecordKey> namesakes_of(const Snapshot& content, const RecordKey& key);
/// `rename_record`, for the record and for those.
Proposal rename_with_namesakes(const Snapshot& content, const RecordKey& key, const std::string& new_id);

} // namespace creel
