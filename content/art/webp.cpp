#include "content/art/webp.h"

#ifndef __wasi__
#include <webp/decode.h>
#endif

namespace creel {

#ifdef __wasi__
[[gnu::weak]] std::optional<Image> decode_webp(std::span<const unsigned char> /*bytes*/, int /*most_side*/) {
    return std::nullopt;
}
#else
std::optional<Image> decode_webp(std::span<const unsigned char> bytes, int most_side) {
    Image image;
    if (WebPGetInfo(bytes.data(), bytes.size(), &image.width, &image.height) == 0) {
        return std::nullopt;
    }
    if (image.width <= most_side && image.height <= most_side) {
        const auto stride = 4 * image.width;
        image.rgba.resize(static_cast<std::size_t>(stride) * static_cast<std::size_t>(image.height));
        if (WebPDecodeRGBAInto(bytes.data(), bytes.size(), image.rgba.data(), image.rgba.size(), stride) ==
            nullptr) {
            image.rgba.clear();
        }
    }
    return image;
}
#endif

} // namespace creel
