#pragma once

#include "content/model/snapshot.h"
#include "content/model/values/grid.h"

namespace creel {

/// The passable tile that is most like open water. Null if none is passable.
RecordPtr plainest_water(const Snapshot& content);

/// Gives a spot a small pond to start from, or a boss a copy of its spot's map.
/// A project without any passable tile gets a first set of tiles too.
Edit add_map(const Snapshot& content, const RecordKey& owner);

/// Whether the record has a map, all of whose rows and legend were read. Rewriting any other would lose
/// what was rejected.
bool can_repaint(const Record& owner);

/// Writes a grid into the record's map.
Edit repaint_map(const Snapshot& content, const RecordKey& owner, const Grid& grid, Message label);

struct MapSize {
    int width = 1;
    int height = 1;
    /// Where the old top left cell goes.
    Cell offset;
    /// For the new cells.
    std::string tile;
};

/// Markers and block points move with their cells. Those that are cut off go to the nearest cell that is
/// left.
Edit resize_map(const Snapshot& content, const RecordKey& owner, const MapSize& size);

} // namespace creel
