#include "content/art/gltf_textures.h"

#include "content/art/webp.h"
#include "content/model/limits.h"

#include <stb/stb_image.h>

#include <algorithm>

namespace creel::gltf {
namespace {

/// A fish never fills more of the screen.
constexpr std::size_t kept_side = 1024;

ModelData::Texture shrunk(Bytes rgba, std::size_t width, std::size_t height) {
    const auto step_x = ((width - 1) / kept_side) + 1;
    const auto step_y = ((height - 1) / kept_side) + 1;
    ModelData::Texture texture{static_cast<int>(width / step_x), static_cast<int>(height / step_y)};
    for (std::size_t top = 0; top + step_y <= height; top += step_y) {
        for (std::size_t left = 0; left + step_x <= width; left += step_x) {
            for (std::size_t channel = 0; channel < 4; ++channel) {
                std::size_t sum = 0;
                for (std::size_t within = 0; within < step_x * step_y; ++within) {
                    sum += rgba[((((top + (within / step_x)) * width) + left + (within % step_x)) * 4) +
                                channel];
                }
                texture.rgba.push_back(static_cast<std::uint8_t>(sum / (step_x * step_y)));
            }
        }
    }
    return texture;
}

tl::expected<ModelData::Texture, Message> decoded_image(Bytes bytes, int image) {
    const auto starts_with = [bytes](unsigned char first, unsigned char second) {
        return bytes.size() > 2 && bytes[0] == first && bytes[1] == second;
    };
    const auto size = static_cast<int>(bytes.size());
    const auto webp = starts_with('R', 'I') ? decode_webp(bytes, limits::texture_side) : std::nullopt;
    int width = webp ? webp->width : 0;
    int height = webp ? webp->height : 0;
    int channels = 0;
    // glTF has only these, and stb's other decoders have no need to see a stranger's file.
    const bool is_png_or_jpeg = (starts_with(0x89, 'P') || starts_with(0xff, 0xd8)) &&
                                stbi_info_from_memory(bytes.data(), size, &width, &height, &channels) != 0;
    if (!webp && !is_png_or_jpeg) {
        return tl::unexpected(Message(phrase("Its images[%1] is not a PNG, a JPEG or a WebP."), {image}));
    }
    if (std::max(width, height) > limits::texture_side) {
        return tl::unexpected(Message(phrase("Its images[%1] is larger than %2 × %2, which is the limit."),
                                      {image, limits::texture_side}));
    }
    const std::unique_ptr<unsigned char, void (*)(void*)> decoded(
        webp ? nullptr : stbi_load_from_memory(bytes.data(), size, &width, &height, &channels, 4),
        &stbi_image_free);
    const auto columns = static_cast<std::size_t>(width);
    const auto rows = static_cast<std::size_t>(height);
    const auto pixels = webp ? Bytes(webp->rgba) : Bytes(decoded.get(), decoded ? columns * rows * 4 : 0);
    if (pixels.empty()) {
        return damaged("images", image);
    }
    return shrunk(pixels, columns, rows);
}

/// Each pixel becomes a square of `zoom`, and the edges are drawn out by `margins` pixels.
ModelData::Texture enlarged(const ModelData::Texture& from, int zoom, std::array<int, 2> margins) {
    ModelData::Texture texture{(from.width * zoom) + (2 * margins[0]),
                               (from.height * zoom) + (2 * margins[1])};
    for (int y = 0; y < texture.height; ++y) {
        const std::ptrdiff_t row = std::clamp((y - margins[1]) / zoom, 0, from.height - 1);
        for (int x = 0; x < texture.width; ++x) {
            const auto column = std::clamp((x - margins[0]) / zoom, 0, from.width - 1);
            std::copy_n(from.rgba.begin() + (4 * ((row * from.width) + column)), 4,
                        std::back_inserter(texture.rgba));
        }
    }
    return texture;
}

void settle_alpha(ModelData::Texture& texture, const TextureUse& use) {
    for (std::size_t at = 3; at < texture.rgba.size(); at += 4) {
        const int own = texture.rgba[at];
        const int alpha = !use.least_alpha ? own : own >= *use.least_alpha ? 255 : 0;
        texture.rgba[at] = static_cast<std::uint8_t>(alpha * use.opacity_eighths / 8);
    }
}

} // namespace

tl::expected<std::size_t, Message> Textures::find(const TextureUse& use) {
    if (const auto known = positions_.find(use); known != positions_.end()) {
        return known->second;
    }
    if (use.image && ++decoded_ > limits::model_textures) {
        return tl::unexpected(Message(phrase("It has more than %1 colour textures, which is the limit."),
                                      {limits::model_textures}));
    }
    auto texture = use.image ? document_.image(*use.image).and_then([image = *use.image](Bytes bytes) {
        return decoded_image(bytes, image);
    })
                             : ModelData::Texture{1, 1, {255, 255, 255, 255}};
    if (!texture) {
        return tl::unexpected(texture.error());
    }
    settle_alpha(*texture, use);
    // The player always blends neighbouring pixels, which hardly shows once each is many.
    const int zoom = use.is_sharp ? std::max(1, 512 / std::max(texture->width, texture->height)) : 1;
    const std::array sides{texture->width * zoom, texture->height * zoom};
    std::array<int, 2> margins{};
    auto& wrapping = wrappings_.emplace_back();
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const auto margin = use.wraps.at(axis) == Wrap::repeat ? 0 : std::max(1, sides.at(axis) / 32);
        margins.at(axis) = margin;
        wrapping.at(axis) = {use.wraps.at(axis),
                             static_cast<float>(margin) / static_cast<float>(sides.at(axis) + (2 * margin))};
    }
    textures_.push_back(zoom > 1 || margins != std::array{0, 0} ? enlarged(*texture, zoom, margins)
                                                                : std::move(*texture));
    return positions_[use] = textures_.size() - 1;
}

} // namespace creel::gltf
