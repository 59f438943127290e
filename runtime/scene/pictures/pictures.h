#pragma once

#include "content/model/kinds/fish.h"
#include "runtime/scene/art/model_mesh.h"
#include "runtime/scene/art/tile_art.h"

namespace creel {

// The scene's own meshes as flat pictures, painted without a graphics card.

/// These two are from the side, on a clear ground.
Image body_picture(const Body& body, int width, int height);
Image fish_picture(const FishLook& look, int width, int height);
/// From above.
Image tile_picture(const TileStyle& style, int size);

} // namespace creel
