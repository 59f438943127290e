#pragma once

#include "content/model/values/grid.h"

namespace creel {

/// Both ends are included. No step is diagonal, so a painted channel can be swum and a painted wall holds.
std::vector<Cell> line_between(Cell from, Cell to);

/// Between two opposite corners.
std::vector<Cell> rectangle_between(Cell from, Cell to);

/// The cells that join this one, side to side, with the same tile.
std::vector<Cell> region_around(const Grid& grid, Cell cell);

/// A copy of the cells between two opposite corners, as far as they are on the map.
Grid cut_out(const Grid& grid, Cell from, Cell to);

Grid mirrored(const Grid& stamp, bool left_to_right);
/// A quarter turn clockwise.
Grid turned(const Grid& stamp);

/// Paints the stamp with its middle on the cell.
void stamp_at(Grid& grid, const Grid& stamp, Cell cell);

/// Paints these cells with the stamp, repeated from `origin`.
void pave(Grid& grid, const Grid& stamp, std::span<const Cell> cells, Cell origin);

} // namespace creel
