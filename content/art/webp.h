#pragma once

#include "content/model/asset.h"

#include <span>

namespace creel {

/// None if the bytes are no WebP. The pixels are left out if it is damaged, or a side is over `most_side`.
///
/// Debian has no libwebp for WebAssembly. There it gives none, unless the program defines this function
/// itself.
std::optional<ModelData::Texture> decode_webp(std::span<const unsigned char> bytes, int most_side);

} // namespace creel
