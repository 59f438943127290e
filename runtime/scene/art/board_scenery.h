#pragma once

#include "runtime/core/tile/board.h"
#include "runtime/scene/art/ground_art.h"

namespace creel {

/// The land and the water around a board, which depend on its setting.
class BoardScenery {
public:
    /// The surroundings must outlive it.
    /// Its rows are `stretch` apart.
    BoardScenery(const Board& board, float stretch, const Surroundings& around);

    /// What lies within the area, in x and z.
    Mesh mesh(const Rect& area, const Vec3& angler) const;
    /// What is at a point. None on the board and close to it, and on a shore.
    std::optional<Footing> footing_at(const Vec3& point) const;

private:
    /// From the board's edge.
    float distance_to(const Vec3& point) const;
    void add_border(Mesh& mesh, const Rect& area) const;

    const Surroundings& around_;
    Vec2 least_;
    Vec2 most_;
    std::vector<Shoreline> shores_;
};

} // namespace creel
