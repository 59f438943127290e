#include "content/art/picture_reader.h"

#include "content/art/webp.h"
#include "content/model/limits.h"

#include <stb/stb_image.h>

#include <algorithm>

namespace creel {
namespace {

/// Colours are kept where they are clear, since a model's material may ignore the opacity.
Image shrunk(std::span<const unsigned char> rgba, std::size_t width, std::size_t height) {
    constexpr std::size_t kept_side = 1024;
    const auto step = ((std::max(width, height) - 1) / kept_side) + 1;
    const auto step_x = std::min(step, width);
    const auto step_y = std::min(step, height);
    Image image{static_cast<int>(width / step_x), static_cast<int>(height / step_y)};
    for (std::size_t top = 0; top + step_y <= height; top += step_y) {
        for (std::size_t left = 0; left + step_x <= width; left += step_x) {
            for (std::size_t channel = 0; channel < 4; ++channel) {
                std::size_t sum = 0;
                for (std::size_t within = 0; within < step_x * step_y; ++within) {
                    sum += rgba[((((top + (within / step_x)) * width) + left + (within % step_x)) * 4) +
                                channel];
                }
                image.rgba.push_back(static_cast<std::uint8_t>(sum / (step_x * step_y)));
            }
        }
    }
    return image;
}

} // namespace

tl::expected<Image, PictureFault> read_picture(std::span<const unsigned char> bytes) {
    const auto starts_with = [bytes](unsigned char first, unsigned char second) {
        return bytes.size() > 2 && bytes[0] == first && bytes[1] == second;
    };
    const auto size = static_cast<int>(bytes.size());
    const auto webp = starts_with('R', 'I') ? decode_webp(bytes, limits::picture_side) : std::nullopt;
    int width = webp ? webp->width : 0;
    int height = webp ? webp->height : 0;
    int channels = 0;
    // stb's other decoders have no need to see a stranger's file.
    const bool is_png_or_jpeg = (starts_with(0x89, 'P') || starts_with(0xff, 0xd8)) &&
                                stbi_info_from_memory(bytes.data(), size, &width, &height, &channels) != 0;
    if (!webp && !is_png_or_jpeg) {
        return tl::unexpected(PictureFault::unknown_format);
    }
    if (std::max(width, height) > limits::picture_side) {
        return tl::unexpected(PictureFault::too_large);
    }
    const std::unique_ptr<unsigned char, void (*)(void*)> decoded(
        webp ? nullptr : stbi_load_from_memory(bytes.data(), size, &width, &height, &channels, 4),
        &stbi_image_free);
    const auto columns = static_cast<std::size_t>(width);
    const auto rows = static_cast<std::size_t>(height);
    const auto pixels = webp
                            ? std::span<const unsigned char>(webp->rgba)
                            : std::span<const unsigned char>(decoded.get(), decoded ? columns * rows * 4 : 0);
    if (pixels.empty()) {
        return tl::unexpected(PictureFault::damaged);
    }
    return shrunk(pixels, columns, rows);
}

} // namespace creel
