#include "content/art/gltf_textures.h"

#include "content/art/picture_reader.h"
#include "content/model/limits.h"

#include <algorithm>

namespace creel::gltf {
namespace {

tl::expected<Image, Message> decoded_image(Bytes bytes, int image) {
    return read_picture(bytes).map_error([image](PictureFault fault) {
        return fault == PictureFault::damaged
                   ? damaged("images", image).value()
                   : Message(fault == PictureFault::too_large
                                 ? phrase("Its images[%1] is larger than %2 × %2, which is the limit.")
                                 : phrase("Its images[%1] is not a PNG, a JPEG or a WebP."),
                             {image, limits::picture_side});
    });
}

/// Each pixel becomes a square of `zoom`, and the edges are drawn out by `margins` pixels.
Image enlarged(const Image& from, int zoom, std::array<int, 2> margins) {
    Image texture{(from.width * zoom) + (2 * margins[0]), (from.height * zoom) + (2 * margins[1])};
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

void cut_out(Image& texture, int least_alpha) {
    for (std::size_t at = 3; at < texture.rgba.size(); at += 4) {
        texture.rgba[at] = texture.rgba[at] >= least_alpha ? 255 : 0;
    }
}

} // namespace

tl::expected<std::size_t, Message> Textures::find(const TextureUse& use) {
    if (const auto known = positions_.find(use); known != positions_.end()) {
        return known->second;
    }
    if (textures_.size() == limits::model_textures) {
        return tl::unexpected(Message(phrase("It has more than %1 colour textures, which is the limit."),
                                      {limits::model_textures}));
    }
    auto texture =
        document_.image(use.image).and_then([&use](Bytes bytes) { return decoded_image(bytes, use.image); });
    if (!texture) {
        return tl::unexpected(texture.error());
    }
    if (use.least_alpha) {
        cut_out(*texture, *use.least_alpha);
    }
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
