#pragma once

#include "content/model/kinds/fish_tile.h"
#include "content/model/kinds/tile.h"
#include "content/model/kinds/tile_map.h"
#include "content/model/snapshot.h"
#include "runtime/core/tile/step.h"

namespace creel {

/// What the rules know of a tile.
struct Ground : TileEffects {
    /// In place of a position in a board's grounds, for a tile that the map never shows.
    static constexpr int nowhere = -1;

    /// Empty where the map has a fault.
    std::string tile;
    /// Its `flow` as a step, and its `becomes` as a position in the board's grounds.
    Step carries = Step::stay;
    int wears_into = nowhere;

    bool operator==(const Ground&) const = default;
};

/// A map with its tiles looked up.
struct Board {

    int width = 0;
    int height = 0;
    /// All that a cell may come to show. The first is the impassable ground of faulty cells.
    std::vector<Ground> grounds;
    /// A position in `grounds` for each cell as it is painted, row by row.
    std::vector<std::uint8_t> cells;
    Cell angler;
    Cell centre;
    Cell start;
    std::vector<Cell> block_points;

    /// Any map is safe: it gives at least one cell, and a start that is on the board.
    /// It has the grounds that the switches of these fish need, and those of `more_tiles`.
    static Board of(const Snapshot& content, const TileMap& map, std::span<const FishTile* const> fish = {},
                    std::span<const std::string> more_tiles = {});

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
