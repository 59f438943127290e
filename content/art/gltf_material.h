#pragma once

#include "content/art/gltf_frame.h"
#include "content/art/gltf_textures.h"

namespace creel::gltf {

/// What Creel draws of a material: its colour, and how far it is see-through.
struct Surface {
    /// Linear, as glTF has them. The glow is added to the colour.
    Triple colour{1, 1, 1};
    Triple glow{};
    bool is_unlit = false;
    /// What a vertex colour's alpha must reach to show. Above 1, nothing shows.
    double least_alpha = 0;
    bool is_blended = false;
    double opacity = 1;
    std::optional<std::size_t> texture;
    int uv_set = 0;
    Frame uv_frame;
};

/// −1 is the default material.
tl::expected<Surface, Message> read_surface(const tinygltf::Model& model, int material, Textures& textures);

} // namespace creel::gltf
