#pragma once

#include "content/model/kinds/fish.h"
#include "runtime/scene/art/model_mesh.h"

namespace creel {

/// A fish of length 1 around the origin, heading along x: its own model if that is sound, or else about 300
/// triangles.
Body fish_body(const FishLook& look);

/// How far a point of such a fish swings as its tail beats.
Vec2 tail_sway(const Vec3& point);

} // namespace creel
