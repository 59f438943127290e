#pragma once

#include "runtime/scene/surroundings.h"

namespace creel {

/// Where the water's face stands.
inline constexpr float lake_z = -3;
/// How deep the bed lies.
inline constexpr float lake_bed_ft = 13;

/// From the side, with the surface at y = 0: the water and its bed.
Mesh lake_mesh(const Surroundings& around);

} // namespace creel
