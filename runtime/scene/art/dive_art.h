#pragma once

#include "runtime/core/dive/column.h"
#include "runtime/scene/surroundings.h"

namespace creel {

/// Where the horizon stands.
inline constexpr float dive_horizon_z = -3;

/// The reefs at each side, the seabed and the water behind them, between two depths in feet. What is at a
/// depth is the same whatever part is asked for.
Mesh dive_mesh(const Column& column, const Surroundings& around, float top, float bottom);

/// A point of the seabed, which rises away from the viewer so that it shows from a level camera.
Vec3 on_seabed(const Column& column, float x, float z);

/// What is see-through: the shafts of light, and the near edge of the surface.
Mesh sunlight_mesh(const Column& column, const Surroundings& around);

} // namespace creel
