#pragma once

#include "content/exchange/tiled/format/tiled_map.h"
#include "content/model/values/grid.h"

namespace creel::tiled {

/// Sets the markers in a map's fields, and gives a finding for each that is not simply as in the file.
/// `earlier` is the map that is replaced, or null.
Findings place_markers(const TiledMap& file, const Snapshot& content, const Grid& grid,
                       const TileMap* earlier, Value& fields);

} // namespace creel::tiled
