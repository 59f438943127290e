#pragma once

#include "runtime/scene/surroundings.h"

#include <functional>

// Land and water as they are seen from above, around a board and at a place. Rectangles are in x and z.

namespace creel {

/// Land on one side of a shoreline that runs along x.
struct Shoreline {
    std::function<float(float x)> z_at;
    /// −1 if the land lies behind the line, and 1 if it lies toward the viewer.
    float side = -1;
    float height = 0.14F;
    /// The side of a facet.
    float grain = 1.3F;

    /// How far inland a point is. It is below 0 on the water.
    float inland(const Vec3& point) const { return (point.z - z_at(point.x)) * side; }
};

/// Up to the area's edges. It has a corner at each of `marks` on x.
void add_land(Mesh& mesh, const Surroundings& around, const Shoreline& shore, const Rect& area,
              std::initializer_list<float> marks = {});
/// Just under y = 0, with glints that move. `grain` is how far apart they are.
void add_water(Mesh& mesh, const Surroundings& around, const Rect& area, float grain);

/// Points about `apart` from each other. Each comes with its seed, and is the same whatever the area.
void for_each_site(const Rect& area, float apart, const std::function<void(const Vec3&, int)>& visit);

} // namespace creel
