#pragma once

#include "content/model/edit/record_edits.h"

namespace creel {

/// Onto another place's cell, it swaps the two.
Edit move_place(const Snapshot& content, const RecordKey& place, Cell cell);

/// Draws a road between two places, or takes away the one that either of them lists.
Edit toggle_road(const Snapshot& content, const RecordKey& first, const RecordKey& second);

/// The first cell at or to the right of this one that has no place.
Cell free_cell(const Snapshot& content, Cell cell);

/// A project that names no start begins at its first place by id. If the edit makes the first place, or would
/// put another before it, the result names the start too.
Edit keeping_the_start(const Snapshot& content, Edit edit);

/// On the first free cell at or to the right of this one.
Proposal add_place(const Snapshot& content, const RecordKey& key, const std::string& name, Cell cell = {});

} // namespace creel
