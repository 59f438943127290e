#pragma once

#include "content/exchange/tiled/format/node.h"

namespace creel::tiled {

/// A tile's number across all of a map's tilesets. 0 is no tile.
using Gid = std::uint32_t;

/// In a layer's cells, the top bits say how the tile is flipped. A rotation is made of flips.
inline constexpr Gid flipped_across = 0x8000'0000;
inline constexpr Gid flipped_down = 0x4000'0000;
inline constexpr Gid flipped_diagonally = 0x2000'0000;
inline constexpr Gid without_flips = 0x0FFF'FFFF;

/// Without its flips. None if it is no number of 32 bits.
std::optional<Gid> parse_gid(std::string_view text);

/// Exactly `count` tiles, with their flips, from `part`, which is the layer itself or one of its chunks.
std::vector<Gid> read_layer_data(const Node& layer, const Node& part, std::size_t count);

} // namespace creel::tiled
