#pragma once

#include "content/exchange/tiled/format/layer_data.h"
#include "content/exchange/tiled/format/tiled_map.h"

// What an export learns from the files that it would replace.

namespace creel::tiled {

inline constexpr std::string_view exported_tileset_name = "creel";
/// Two properties of an exported map: whose it is, and the `drawing_digest` of how it left Creel.
inline constexpr std::string_view owner_property = "creel_map";
inline constexpr std::string_view digest_property = "creel_digest";

/// Of a map's cells and markers. Saving the map in Tiled does not change it.
std::string drawing_digest(int width, std::span<const Gid> gids, std::vector<TiledMarker> markers);

/// What follows that digest, for a map with these switches.
std::string switches_digest(const Value& switches);

struct EarlierTileset {
    /// By number. None if the file is missing, or is no tileset.
    std::vector<TiledTile> tiles;
    /// Whether it is as Creel wrote it. Tiled saves a tileset only once it has been changed.
    bool is_untouched = false;
};

EarlierTileset read_earlier_tileset(const QString& path);

/// Whether the file at `path` is a map of `owner` that holds nothing but what Creel put there, or what the
/// new export has too. `read_new` gives the new export's files.
bool is_earlier_map(const QString& path, const Record& owner, const FileReader& read_new);

} // namespace creel::tiled
