#pragma once

#include "content/exchange/tiled/format/tilesets.h"

namespace creel::tiled {

/// By `TiledMarker::Role`.
inline constexpr std::array<std::string_view, 4> marker_names{"angler", "centre", "start", "block"};

/// A layer of objects, with what it takes from the groups around it.
struct ObjectLayer {
    Node node;
    /// In pixels on the screen, from where the map's cells are drawn.
    QPointF offset;
    bool is_visible = true;
};

/// Adds the markers to `into`, whose top left cell is `origin` in Tiled.
void read_markers(const Node& map, std::span<const ObjectLayer> layers, Cell origin, MapFiles& files,
                  TiledMap& into);

} // namespace creel::tiled
