#pragma once

#include "content/art/gltf_document.h"

namespace creel::gltf {

/// What Creel draws of a material: its base colour.
struct Surface {
    /// Linear, as glTF has it.
    std::array<float, 3> colour{1, 1, 1};
    /// More clear than solid, as the glass over an eye is.
    bool is_clear = false;
    std::optional<std::size_t> texture;
    int uv_set = 0;
    std::array<float, 2> uv_offset{};
    std::array<float, 2> uv_scale{1, 1};
};

/// Reads materials, and decodes each image that they use once.
class Surfaces {
public:
    explicit Surfaces(const tinygltf::Model& model) : model_(model) {}

    /// −1 is the default material.
    tl::expected<Surface, Message> of(int material);
    std::vector<Figure::Texture> take_textures() { return std::move(textures_); }

private:
    tl::expected<std::size_t, Message> texture_for(int image, bool is_opaque);

    const tinygltf::Model& model_;
    std::map<std::pair<int, bool>, std::size_t> decoded_;
    std::vector<Figure::Texture> textures_;
};

} // namespace creel::gltf
