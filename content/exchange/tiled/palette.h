#pragma once

#include "content/exchange/tiled/format/tiled_map.h"
#include "content/model/values/grid.h"

namespace creel::tiled {

/// The tiles of an exported tileset, by their numbers in it.
struct Palette {
    /// Null where a number is not in use.
    std::vector<RecordPtr> tiles;
    /// Each one's character in the legend, or `Grid::hole`.
    std::u32string symbols;
};

/// Every tile of the `earlier` tileset keeps its number, since copies of the map still go by it. After them
/// come the legend's new entries, and then the project's other tiles to paint with. Those that
/// the map can come to show are never left out for lack of room.
Palette palette_for(const Snapshot& content, const Grid& grid, std::span<const std::string> shown,
                    std::span<const TiledTile> earlier);

} // namespace creel::tiled
