#pragma once

#include "content/art/model_data.h"

#include <span>

namespace creel::gltf {

enum class Wrap : std::uint8_t { repeat, clamp, mirror };

/// What lies beyond a texture's edges, along u or along v.
struct WrappedAxis {
    Wrap wrap = Wrap::repeat;
    /// The share of the texture, at each end, that only draws out its edge. Filtering then never reaches
    /// round to the other side.
    float margin = 0;
};

using Wrapping = std::array<WrappedAxis, 2>;

inline constexpr std::size_t most_texture_cuts = 100'000;

/// The player can only repeat a texture, and only a model's sole one. So any other triangle that crosses its
/// texture's edge is cut there, and each piece is mapped into the texture. None if that takes too many cuts.
std::optional<std::vector<ModelData::Triangle>>
cut_at_texture_edges(std::span<const ModelData::Triangle> triangles, std::span<const Wrapping> by_texture);

} // namespace creel::gltf
