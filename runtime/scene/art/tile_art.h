#pragma once

#include "content/model/kinds/tile.h"
#include "content/model/snapshot.h"
#include "runtime/scene/surroundings.h"

namespace creel {

/// A tile's look, with nothing left automatic.
struct TileStyle {
    Terrain terrain = Terrain::water;
    Colour colour;
    /// It stands in place of the terrain's own shapes. It may be null.
    AssetPtr model;

    bool operator==(const TileStyle&) const = default;
};

/// Without its model, which only a snapshot has.
TileStyle tile_style(const Record& tile);
/// A tile that is missing gets a glaring colour.
TileStyle tile_style(const Snapshot& content, std::string_view tile);

/// A tile without a colour of its own takes after the scenery.
TileStyle tile_style(const Snapshot& content, std::string_view tile, const Surroundings& around);

/// The height of its water or its land.
float floor_of(const TileStyle& style);
/// How high above the water something must be to lie on the tile.
float top_of(const TileStyle& style);

/// One cell, 1 wide, around a point on the water. Each seed scatters its details differently.
void add_tile(Mesh& mesh, const TileStyle& style, const Vec3& middle, int seed);

} // namespace creel
