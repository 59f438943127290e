#pragma once

#include "runtime/scene/mesh.h"

namespace creel {

/// Where the angler stands, from the boat's origin on the waterline, and how tall.
inline constexpr Vec3 boat_floor{4.2F, 0.1F, -0.2F};
inline constexpr float boatman_height = 3.9F;
/// Where the line meets the hook, in hook radii.
inline constexpr Vec3 hook_eye{0, 2.9F, 0};

/// A rowing boat.
Mesh boat_mesh();
/// The hook, for a radius of 1, under its sinker.
Mesh hook_mesh();
/// White, 1 wide, from the origin to x = 1.
Mesh strip_mesh();
/// White, of radius 1, fading to its rim.
Mesh glow_mesh();
/// White, of radius 1, with a clear middle.
Mesh bubble_mesh();
/// White, of radius 1, fading to their ends.
Mesh rays_mesh();
/// White, of radius 1, from the origin to x = 1.
Mesh cord_mesh();
Mesh bobber_mesh();

} // namespace creel
