#pragma once

#include "content/model/kinds/switch.h"
#include "content/model/schema/schema.h"

#include <map>

namespace creel {

/// Where a tile fight takes place, as it is written. `Grid` reads it cell by cell.
struct TileMap {
    /// A tile's id for each character of the rows.
    std::map<std::string, std::string> legend;
    std::vector<std::string> rows;
    Cell angler;
    Cell centre;
    Cell start;
    std::vector<Cell> block_points;
    std::vector<Switch> switches;

    static const Table& table();
};

/// A spot's or a boss's own map. Null if it has none.
const TileMap* own_map(const Record& record);

/// What the block point at this position is called, and the key that works it: A to Z, then numbers.
std::string block_point_name(std::size_t point);

} // namespace creel
