#pragma once

#include "content/store/imported_file.h"

namespace creel {

/// The map's property that holds its switches, as JSON.
inline constexpr std::string_view switches_property = "creel_switches";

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
    /// The first cell where a flip makes its east point elsewhere, and the first where one does so to its
    /// north.
    std::optional<Cell> east_turned;
    std::optional<Cell> north_turned;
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
    /// The other tiles with a class, of the tilesets in use. Wear or a switch may show them.
    std::vector<TiledTile> unpainted;
    /// A list, as in a record. None if the map does not say.
    std::optional<Value> switches;
    Findings warnings;

    std::size_t empty_cells() const;
    std::size_t painted_tiles() const;
};

using FileReader = std::function<Result<std::string>(const QString& path)>;

/// Reads TMX or TMJ, whatever its extension, with the tilesets and templates that it needs.
Result<TiledMap> read_tiled_map(const QString& path, const FileReader& read = read_imported_file);

} // namespace creel
