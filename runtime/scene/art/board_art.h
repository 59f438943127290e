#pragma once

#include "runtime/core/tile/fight.h"
#include "runtime/scene/art/colours.h"
#include "runtime/scene/art/tile_art.h"

namespace creel {

/// A block of cells, with both corners in it.
struct CellRange {
    Cell first;
    Cell last;

    bool operator==(const CellRange&) const = default;
};

/// The middle of a cell, on the water.
inline Vec3 place_of(Cell cell, float height = 0) {
    return {static_cast<float>(cell.x), height, static_cast<float>(cell.y)};
}

/// These cells of the board, and the bank around it where they reach its edge. There is a style for each
/// ground.
Mesh board_mesh(const Board& board, std::span<const TileStyle> styles, const CellRange& cells);

/// What each of these cells does to a fish in this temper, and the markers.
Mesh marks_mesh(const FightSetup& fight, const FittedTemper& temper, const CellRange& cells);

/// Beside the angler's cell: on the bank if it is at the edge, and otherwise on a raft at its corner.
Vec3 angler_place(const Board& board);
/// From there.
inline constexpr Vec3 short_rod_tip{0.5F, 1.05F, -0.2F};
Mesh bank_angler_mesh();

/// White, flat, and pointing along x from the origin to 1.
Mesh arrow_mesh();
/// White, flat, and of radius 1.
Mesh ripple_mesh();
/// A dark pool with a bright rim, on which any fish stands out from any tile.
Mesh halo_mesh();
/// White, of radius 1, from the origin to x = 1.
Mesh cord_mesh();
/// A fence of stakes that fills a cell.
Mesh stakes_mesh();
Mesh bobber_mesh();

} // namespace creel
