#pragma once

#include "content/model/kinds/tile.h"
#include "content/model/snapshot.h"
#include "runtime/scene/mesh.h"

namespace creel {

/// A tile's look, with nothing left automatic.
struct TileStyle {
    Terrain terrain = Terrain::water;
    Colour colour;

    bool operator==(const TileStyle&) const = default;
};

TileStyle tile_style(const Record& tile);
/// A tile that is missing gets a glaring colour.
TileStyle tile_style(const Snapshot& content, std::string_view tile);

/// How high above the water something must be to lie on the tile.
float top_of(const TileStyle& style);

/// One cell, 1 wide, around a point on the water. Each seed scatters its details differently.
void add_tile(Mesh& mesh, const TileStyle& style, const Vec3& middle, int seed);

} // namespace creel
