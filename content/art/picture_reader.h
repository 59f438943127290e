#pragma once

#include "content/art/image.h"

#include <tl/expected.hpp>

namespace creel {

enum class PictureFault : std::uint8_t { unknown_format, too_large, damaged };

/// Decodes a PNG, a JPEG or a WebP, and shrinks it to the most that a game shows.
tl::expected<Image, PictureFault> read_picture(std::span<const unsigned char> bytes);

} // namespace creel
