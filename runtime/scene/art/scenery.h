#pragma once

#include "runtime/core/dive/column.h"
#include "runtime/scene/mesh.h"

namespace creel {

/// The sky, the rock walls, the seabed and the water behind them, between two depths in feet.
/// What is at a depth is the same whatever part is asked for.
Mesh scenery_mesh(const Column& column, bool night, float top, float bottom);

/// What is see-through: the shafts of light, and the near edge of the surface.
Mesh sunlight_mesh(const Column& column, bool night);

} // namespace creel
