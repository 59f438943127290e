#include "content/exchange/tiled/earlier_export.h"

#include "content/exchange/tiled/tilesets.h"
#include "content/model/sha256.h"

#include <QFileInfo>

#include <algorithm>

namespace creel::tiled {
namespace {

std::string digest_of(const TiledMap& map) {
    std::vector<Gid> gids;
    gids.reserve(map.cells.size());
    for (const auto position : map.cells) {
        gids.push_back(
            position == TiledMap::empty ? 0 : map.tiles[static_cast<std::size_t>(position)].number + 1);
    }
    return drawing_digest(map.width, gids, map.markers);
}

/// Empty if it has none.
std::string_view map_property(const Node& map, std::string_view name) {
    const auto properties = map.list("properties");
    const auto found = std::ranges::find(properties, name, [](const Node& one) { return one.text("name"); });
    return found != properties.end() ? found->text("value") : std::string_view();
}

/// Whether it has no more layers, objects, tilesets or properties than an export.
bool has_nothing_added(const Node& map, std::size_t markers, std::string_view tileset) {
    const auto layers = map.list("layers");
    const auto tilesets = map.list("tilesets");
    if (layers.size() != 2 || tilesets.size() != 1 || tilesets.front().text("source") != tileset) {
        return false;
    }
    const auto objects = layers.back().list("objects");
    const auto is_plain = [](const Node& part) { return !part.has("properties") && !part.has("layers"); };
    const auto is_creels = [](const Node& property) {
        return property.text("name") == owner_property || property.text("name") == digest_property;
    };
    return objects.size() == markers && !layers.front().has("objects") &&
           std::ranges::all_of(layers, is_plain) && std::ranges::all_of(objects, is_plain) &&
           std::ranges::all_of(map.list("properties"), is_creels);
}

bool is_named(const Record& owner, std::string_view name) {
    return owner.key().text() == name ||
           std::ranges::any_of(owner.common().former_ids, [&](const std::string& id) {
               return RecordKey{&owner.kind(), id}.text() == name;
           });
}

} // namespace

std::string drawing_digest(int width, std::span<const Gid> gids, std::vector<TiledMarker> markers) {
    auto text = std::to_string(width);
    for (const auto gid : gids) {
        text.append(",").append(std::to_string(gid));
    }
    std::ranges::stable_sort(markers, {}, &TiledMarker::role);
    for (const auto& marker : markers) {
        for (const int number : {static_cast<int>(marker.role), marker.cell.x, marker.cell.y}) {
            text.append(";").append(std::to_string(number));
        }
    }
    constexpr std::size_t digits = 16;
    return sha256(text).substr(0, digits);
}

EarlierTileset read_earlier_tileset(const QString& path) {
    constexpr int most_tiles = 8192;
    const Value entry = Value::Object{{"source", QFileInfo(path).fileName().toStdString()}};
    const Value owner = Value::Object{{"tileset", entry}};
    try {
        MapFiles files(read_imported_file);
        const auto root = files.linked(Node(entry, path), "source", "tileset");
        if (!root || root->whole("tilecount") > most_tiles) {
            return {};
        }
        EarlierTileset earlier{.is_untouched =
                                   root->text("name") == exported_tileset_name && !root->has("tiledversion")};
        Tilesets tilesets(Node(owner, path), files);
        for (int gid = 1; gid <= root->whole("tilecount"); ++gid) {
            earlier.tiles.push_back(tilesets.tile(static_cast<Gid>(gid), std::nullopt));
        }
        return earlier;
    } catch (const Refusal&) {
        return {};
    }
}

bool is_earlier_map(const QString& path, const Record& owner, const FileReader& read_new) {
    // Tiles keep their numbers, so the new tileset serves even if the earlier one is gone.
    const FileReader read_earlier = [&](const QString& file) {
        return file == path ? read_imported_file(file) : read_new(file);
    };
    const auto earlier = read_tiled_map(path, read_earlier);
    if (!earlier) {
        return false;
    }
    try {
        MapFiles earlier_files(read_earlier);
        MapFiles new_files(read_new);
        const auto earlier_root = earlier_files.map(path);
        const auto new_root = new_files.map(path);
        const auto named = map_property(earlier_root, owner_property);
        const auto digest = digest_of(*earlier);
        return (named.empty() || is_named(owner, named)) &&
               has_nothing_added(earlier_root, earlier->markers.size(),
                                 new_root.list("tilesets").front().text("source")) &&
               (digest == map_property(earlier_root, digest_property) ||
                digest == map_property(new_root, digest_property));
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace creel::tiled
