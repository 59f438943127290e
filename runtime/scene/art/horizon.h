#pragma once

#include "runtime/scene/surroundings.h"

namespace creel {

/// How deep the horizon is, behind z = 0.
inline constexpr float horizon_depth = 3;

/// A stage's backdrop that rises from y = 0: the sky, the far land, and a shore with its features.
Mesh horizon_mesh(const Surroundings& around);

} // namespace creel
