#pragma once

#include "content/model/kinds/tile_map.h"
#include "content/model/snapshot.h"

namespace creel {

/// What the rules know of a tile.
struct Ground {
    /// Empty where the map has a fault.
    std::string tile;
    bool passable = false;
    int drain = 0;
    int snag = 0;

    bool operator==(const Ground&) const = default;
};

/// A map with its tiles looked up.
struct Board {
    /// In place of a position in `grounds`, for a tile that is not on this map.
    static constexpr int nowhere = -1;

    int width = 0;
    int height = 0;
    /// The first is the impassable ground of faulty cells.
    std::vector<Ground> grounds;
    /// A position in `grounds` for each cell, row by row.
    std::vector<std::uint8_t> cells;
    Cell angler;
    Cell centre;
    Cell start;
    std::vector<Cell> block_points;

    /// Any map is safe: it gives at least one cell, and a start that is on the board.
    static Board of(const Snapshot& content, const TileMap& map);

    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
    std::size_t index_of(Cell cell) const {
        return (static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width)) +
               static_cast<std::size_t>(cell.x);
    }
    Cell cell_at(std::size_t index) const {
        return {static_cast<int>(index) % width, static_cast<int>(index) / width};
    }
    std::uint8_t ground_index(Cell cell) const { return cells[index_of(cell)]; }
    const Ground& ground(Cell cell) const { return grounds[ground_index(cell)]; }
    int find_ground(std::string_view tile) const;

    bool operator==(const Board&) const = default;
};

} // namespace creel
