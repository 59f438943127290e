#pragma once

#include "content/exchange/tiled/format/node.h"

namespace creel::tiled {

/// A tile's number across all of a map's tilesets, without its flips. 0 is no tile.
using Gid = std::uint32_t;

/// None if it is no number of 32 bits.
std::optional<Gid> parse_gid(std::string_view text);

/// Exactly `count` tiles from `part`, which is the layer itself or one of its chunks.
std::vector<Gid> read_layer_data(const Node& layer, const Node& part, std::size_t count);

} // namespace creel::tiled
