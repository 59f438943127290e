#pragma once

#include "content/art/image.h"

#include <optional>

namespace creel {

/// None if the bytes are no WebP. The pixels are left out if it is damaged, or a side is over `most_side`.
///
/// Debian has no libwebp for WebAssembly. There it gives none, unless the program defines this function
/// itself.
std::optional<Image> decode_webp(std::span<const unsigned char> bytes, int most_side);

} // namespace creel
