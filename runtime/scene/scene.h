#pragma once

#include "runtime/scene/mesh.h"

namespace creel {

/// One copy of a mesh.
struct Placement {
    Vec3 position;
    Vec3 scale{1, 1, 1};
    Rotation rotation{1, 0, 0, 0};
    /// Mixed into the mesh's colours by `tint_share`. Its opacity always applies.
    Paint tint{1, 1, 1, 1};
    float tint_share = 0;
    /// Where the sway is in its cycle, in radians.
    float sway_phase = 0;
    /// How fast that changes along the mesh's x and y, in radians a unit.
    Vec2 sway_wave;

    bool operator==(const Placement&) const = default;
};

/// A mesh and its copies, which a front end draws in one call.
struct Batch {
    Batch() = default;
    explicit Batch(Mesh first) { set_mesh(std::move(first)); }

    void set_mesh(Mesh next) { mesh = std::make_shared<const Mesh>(std::move(next)); }
    void place(const Placement& placement) { placements.push_back(placement); }

    MeshPtr mesh;
    std::vector<Placement> placements;
};

/// It looks along −z, tipped down by its pitch.
struct Camera {
    /// From top to bottom, in degrees.
    static constexpr float field_of_view = 30;

    Vec3 position;
    float pitch = 0;
};

/// All that a front end draws in 3D. There is no lamp, since the light is painted into the meshes.
struct Scene {
    Camera camera;
    /// From near to far, which spares pixels.
    std::vector<Batch> solids;
    /// What is see-through, from far to near.
    std::vector<Batch> veils;
    /// It goes up whenever the scene is made anew.
    std::uint64_t number = 0;
};

/// Moves the copies that were placed in the batches into a scene's list.
inline void gather(std::vector<Batch>& list, std::initializer_list<Batch*> batches) {
    for (auto* batch : batches) {
        if (!batch->placements.empty()) {
            list.push_back(*batch);
            batch->placements.clear();
        }
    }
}

} // namespace creel
