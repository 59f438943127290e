#pragma once

#include "runtime/scene/mesh.h"

namespace creel {

/// From the side, with the surface at y = 0: the sky, the far shore with its cabin, the water and the bed.
Mesh lake_mesh(bool night);

/// How deep that bed lies.
inline constexpr float lake_bed_ft = 13;

} // namespace creel
