#pragma once

#include "runtime/scene/mesh.h"

namespace creel {

/// Where the line leaves the rod, from the boat's origin on the waterline.
inline constexpr Vec3 rod_tip{0, 6.4F, 0};
/// Where the line meets the hook, in hook radii.
inline constexpr Vec3 hook_eye{0, 2.9F, 0};

/// A rowing boat with its angler and rod.
Mesh boat_mesh();
/// The hook, for a radius of 1, under its sinker.
Mesh hook_mesh();
/// White, 1 wide, from the origin to x = 1.
Mesh strip_mesh();
/// White, of radius 1, fading to its rim.
Mesh glow_mesh();
/// White, of radius 1, with a clear middle.
Mesh bubble_mesh();

} // namespace creel
