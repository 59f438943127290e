#pragma once

#include "content/store/imported_file.h"

namespace creel {

/// One tile of a Tiled tileset.
struct TiledTile {
    std::string tileset;
    /// Within the tileset.
    std::uint32_t number = 0;
    /// Its image and size, which tell apart tilesets of one name.
    std::string picture;
    /// The record that its `tile` property or its class names. Empty if it has neither.
    std::string names;
    /// Its character in a legend, if it asks for one; otherwise 0.
    char32_t symbol = 0;
    /// By names in lower case.
    Value properties;
    /// None for one that only keeps its place in the legend.
    std::optional<Cell> first_cell;
};

struct TiledMarker {
    enum class Role : std::uint8_t { angler, centre, start, block };

    Role role = Role::block;
    /// It may be off the map.
    Cell cell;
    int line = 0;
};

/// What a Tiled map holds, whatever project it may go into.
struct TiledMap {
    static constexpr int empty = -1;

    QString file;
    int width = 0;
    int height = 0;
    /// Row by row: a position in `tiles`, or `empty`.
    std::vector<int> cells;
    std::vector<TiledTile> tiles;
    /// Blocks are in the order that gear unlocks them.
    std::vector<TiledMarker> markers;
    Findings warnings;

    std::size_t empty_cells() const;
    std::size_t painted_tiles() const;
};

using FileReader = std::function<Result<std::string>(const QString& path)>;

/// Reads TMX or TMJ, whatever its extension, with the tilesets and templates that it needs.
Result<TiledMap> read_tiled_map(const QString& path, const FileReader& read = read_imported_file);

} // namespace creel
