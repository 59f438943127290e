#pragma once

#include "content/model/kinds/tile_map.h"
#include "content/model/snapshot.h"

namespace creel {

/// The tiles that a map's cells are painted with, in the order in which the rows first use them.
std::vector<std::string> painted_tiles(const TileMap& map);

/// Those tiles, followed by all that they can turn into through wear and through these switches.
std::vector<std::string> shown_tiles(const Snapshot& content, std::vector<std::string> tiles,
                                     std::span<const Switch* const> switches);

} // namespace creel
