#pragma once

#include "content/model/kinds/fish.h"
#include "runtime/scene/mesh.h"

namespace creel {

/// A fish of length 1 around the origin, heading along x: its own model if that is sound, or else about 300
/// triangles.
Mesh fish_mesh(const FishLook& look);

} // namespace creel
