#include "content/art/gltf_material.h"

#include "content/model/limits.h"

#include <stb/stb_image.h>
#include <tiny_gltf.h>

#include <algorithm>

namespace creel::gltf {
namespace {

/// A fish never fills more of the screen.
constexpr std::size_t kept_side = 1024;

Figure::Texture shrunk(std::span<const unsigned char> rgba, std::size_t width, std::size_t height,
                       bool is_opaque) {
    const auto step_x = ((width - 1) / kept_side) + 1;
    const auto step_y = ((height - 1) / kept_side) + 1;
    Figure::Texture texture{static_cast<int>(width / step_x), static_cast<int>(height / step_y)};
    for (std::size_t top = 0; top + step_y <= height; top += step_y) {
        for (std::size_t left = 0; left + step_x <= width; left += step_x) {
            for (std::size_t channel = 0; channel < 4; ++channel) {
                std::size_t sum = 0;
                for (std::size_t within = 0; within < step_x * step_y; ++within) {
                    sum += rgba[((((top + (within / step_x)) * width) + left + (within % step_x)) * 4) +
                                channel];
                }
                texture.rgba.push_back(
                    channel == 3 && is_opaque ? 255 : static_cast<std::uint8_t>(sum / (step_x * step_y)));
            }
        }
    }
    return texture;
}

tl::expected<Figure::Texture, Message> decoded_image(std::span<const unsigned char> bytes, int image,
                                                     bool is_opaque) {
    // glTF has PNG and JPEG alone, and stb's other decoders have no need to see a stranger's file.
    const bool is_known =
        bytes.size() > 2 && ((bytes[0] == 0x89 && bytes[1] == 'P') || (bytes[0] == 0xff && bytes[1] == 0xd8));
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (!is_known || stbi_info_from_memory(bytes.data(), size, &width, &height, &channels) == 0) {
        return tl::unexpected(Message(phrase("Its images[%1] is not a PNG or a JPEG."), {image}));
    }
    if (std::max(width, height) > limits::texture_side) {
        return tl::unexpected(Message(phrase("Its images[%1] is larger than %2 × %2, which is the limit."),
                                      {image, limits::texture_side}));
    }
    const std::unique_ptr<unsigned char, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes.data(), size, &width, &height, &channels, 4), &stbi_image_free);
    if (!pixels) {
        return damaged("images", image);
    }
    const auto columns = static_cast<std::size_t>(width);
    const auto rows = static_cast<std::size_t>(height);
    return shrunk({pixels.get(), columns * rows * 4}, columns, rows, is_opaque);
}

void read_pair(const tinygltf::Value& transform, const char* key, std::array<float, 2>& pair) {
    if (transform.Has(key) && transform.Get(key).ArrayLen() == 2) {
        for (int axis = 0; auto& part : pair) {
            part = static_cast<float>(transform.Get(key).Get(axis++).GetNumberAsDouble());
        }
    }
}

} // namespace

tl::expected<Surface, Message> Surfaces::of(int material) {
    if (material == -1) {
        return Surface();
    }
    const auto* declared = item_at(model_.materials, material);
    if (declared == nullptr || declared->pbrMetallicRoughness.baseColorFactor.size() != 4) {
        return damaged("materials", material);
    }
    const auto& factor = declared->pbrMetallicRoughness.baseColorFactor;
    const auto& use = declared->pbrMetallicRoughness.baseColorTexture;
    const bool is_opaque = declared->alphaMode == "OPAQUE";
    const auto share = [&factor](std::size_t channel) {
        return static_cast<float>(std::clamp(factor[channel], 0.0, 1.0));
    };
    Surface surface{.colour = {share(0), share(1), share(2)},
                    .is_clear = !is_opaque && factor[3] < 0.5,
                    .uv_set = use.texCoord};
    if (use.index == -1) {
        return surface;
    }
    const auto* texture = item_at(model_.textures, use.index);
    if (texture == nullptr) {
        return damaged("textures", use.index);
    }
    if (const auto transform = use.extensions.find("KHR_texture_transform");
        transform != use.extensions.end()) {
        read_pair(transform->second, "offset", surface.uv_offset);
        read_pair(transform->second, "scale", surface.uv_scale);
    }
    return texture_for(texture->source, is_opaque).map([&surface](std::size_t position) {
        surface.texture = position;
        return surface;
    });
}

tl::expected<std::size_t, Message> Surfaces::texture_for(int image, bool is_opaque) {
    if (const auto known = decoded_.find({image, is_opaque}); known != decoded_.end()) {
        return known->second;
    }
    const auto* declared = item_at(model_.images, image);
    if (declared == nullptr) {
        return damaged("images", image);
    }
    if (textures_.size() == limits::model_textures) {
        return tl::unexpected(Message(phrase("It has more than %1 colour textures, which is the limit."),
                                      {limits::model_textures}));
    }
    return (declared->bufferView != -1 ? view_bytes(model_, declared->bufferView)
                                       : std::span(declared->image))
        .and_then(
            [&](std::span<const unsigned char> bytes) { return decoded_image(bytes, image, is_opaque); })
        .map([&](Figure::Texture texture) {
            textures_.push_back(std::move(texture));
            return decoded_[{image, is_opaque}] = textures_.size() - 1;
        });
}

} // namespace creel::gltf
