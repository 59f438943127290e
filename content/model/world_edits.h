#pragma once

#include "content/model/record_edits.h"

namespace creel {

/// Onto another place's cell, it swaps the two.
Edit move_place(const Snapshot& content, const RecordKey& place, Cell cell);

/// Draws a road between two places, or takes away the one that either of them lists.
Edit toggle_road(const Snapshot& content, const RecordKey& first, const RecordKey& second);

/// On the first free cell at or to the right of this one.
Proposal add_place(const Snapshot& content, const RecordKey& key, const std::string& name, Cell cell = {});

} // namespace creel
