#pragma once

#include "runtime/core/tile/fight_state.h"
#include "runtime/scene/art/colours.h"
#include "runtime/scene/art/tile_art.h"

namespace creel {

/// A block of cells, with both corners in it.
struct CellRange {
    Cell first;
    Cell last;

    bool operator==(const CellRange&) const = default;
};

template <class Visit>
void for_each_cell(const CellRange& cells, const Visit& visit) {
    for (int y = cells.first.y; y <= cells.last.y; ++y) {
        for (int x = cells.first.x; x <= cells.last.x; ++x) {
            visit(Cell{x, y});
        }
    }
}

/// The middle of a cell, on the water.
inline Vec3 place_of(Cell cell, float height = 0) {
    return {static_cast<float>(cell.x), height, static_cast<float>(cell.y)};
}

/// Turns what points along x to point that way. Counter-clockwise from east, as seen from above.
float degrees_of(Step step);

/// These cells of the board. Each ground has a style, and the cells of one that `changes` are left out.
Mesh board_mesh(const Board& board, std::span<const TileStyle> styles, const std::vector<bool>& changes,
                const CellRange& cells);

/// What each patch of these cells does to the fish as things stand, which switches bear on it, and the
/// markers.
Mesh marks_mesh(const FightSetup& fight, const FightState& state, std::span<const TileStyle> styles,
                const CellRange& cells);

/// Beside the angler's cell: on the bank if it is at the edge, and otherwise on a raft at its corner.
Vec3 angler_place(const Board& board);
/// What the angler stands on there.
Mesh stand_mesh();

/// White, flat, and pointing along x from the origin to 1.
Mesh arrow_mesh();
/// White, flat, and of radius 1.
Mesh ripple_mesh();
/// A dark pool with a bright rim, on which any fish stands out from any tile.
Mesh halo_mesh();
/// A fence of stakes that fills a cell.
Mesh stakes_mesh();

/// Flat, small, and pointing along x.
Mesh chevron_mesh();
/// White, flat, and around a cell: where the fish would end.
Mesh target_mesh();
/// Flat, and of radius 1.
Mesh star_mesh();
/// A ring of flames around a raging fish.
Mesh rage_mesh();
/// A barred circle, for a fish that cannot swim.
Mesh halt_mesh();

} // namespace creel
