#pragma once

#include "content/model/kinds/tile.h"
#include "content/model/snapshot.h"
#include "runtime/view/art/mesh.h"

#include <QImage>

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

/// One cell, 1 wide, around a point on the water. Each seed scatters its details differently.
void add_tile(Mesh& mesh, const TileStyle& style, const QVector3D& middle, int seed);

/// The same mesh from above, painted without OpenGL.
QImage tile_picture(const TileStyle& style, int size);

} // namespace creel
