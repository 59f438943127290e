#include "content/exchange/tiled/earlier_export.h"

#include "content/exchange/tiled/format/marker_objects.h"
#include "content/exchange/tiled/format/tilesets.h"
#include "content/model/json/comments.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/tile_map.h"
#include "content/model/schema/canonical.h"
#include "content/model/support/sha256.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace creel::tiled {
namespace {

constexpr std::size_t digest_digits = 16;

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

/// Whether it has comments, or elements that no export has. Reading a file drops both.
bool has_remarks(const QString& path) {
    static const QRegularExpression foreign(
        R"(<(?!\?xml |/|(map|tileset|image|tile|properties|property|layer|data|objectgroup|object|point)[\s/>]))");
    const auto text = read_imported_file(path).value_or("");
    const auto json = read_json(text);
    return json ? !read_comments(text, json->root).empty() : QString::fromStdString(text).contains(foreign);
}

/// As XML spells it, and with Tiled's default for one that is left out.
std::string_view setting_of(const Node& part, std::string_view key) {
    static const std::map<std::string_view, std::string_view> defaults{
        {"compressionlevel", "-1"}, {"encoding", "csv"}, {"infinite", "0"}, {"opacity", "1"},
        {"rotation", "0"},          {"visible", "1"},    {"x", "0"},        {"y", "0"}};
    const auto& value = part[key].value();
    if (const auto* flag = value.flag()) {
        return *flag ? "1" : "0";
    }
    if (value.list() != nullptr || value.object() != nullptr) {
        return key;
    }
    const auto usual = defaults.find(key);
    return value.is_null() && usual != defaults.end() ? usual->second : spelling(value);
}

/// Whether two parts agree in all but the keys that are `passed`.
bool has_same_settings(const Node& first, const Node& second,
                       std::initializer_list<std::string_view> passed) {
    const auto agrees = [&](const Value::Member& member) {
        return std::ranges::count(passed, member.key) > 0 ||
               setting_of(first, member.key) == setting_of(second, member.key);
    };
    return first.value().object() != nullptr && std::ranges::all_of(*first.value().object(), agrees) &&
           std::ranges::all_of(*second.value().object(), agrees);
}

/// The flags for turning a tile are its number's top bits. An import drops them.
bool has_turned_tiles(const Node& layer) {
    static const QRegularExpression flagged(R"(\d{9})");
    const auto has_flags = [](const Node& cells) {
        return QString::fromLatin1(QByteArrayView(spelling(cells.value()))).contains(flagged);
    };
    return layer["data"].value().list() != nullptr ? std::ranges::any_of(layer.list("data"), has_flags)
                                                   : has_flags(layer["data"]);
}

/// Whether it differs from the `fresh` export only in its cells and in where its markers are.
bool has_nothing_added(const Node& map, const Node& fresh) {
    const auto layers = map.list("layers");
    const auto tilesets = map.list("tilesets");
    const auto fresh_layers = fresh.list("layers");
    if (layers.size() != fresh_layers.size() || tilesets.size() != 1) {
        return false;
    }
    const auto is_marker = [model = fresh_layers.back().list("objects").front()](const Node& object) {
        return std::ranges::count(marker_names, object.text("name")) > 0 &&
               has_same_settings(object, model, {"id", "name", "x", "y", "width", "height", "point"});
    };
    const auto is_creels = [](const Node& property) {
        return property.text("name") == owner_property || property.text("name") == digest_property ||
               property.text("name") == switches_property;
    };
    return has_same_settings(map, fresh,
                             {"version", "tiledversion", "width", "height", "nextlayerid", "nextobjectid",
                              "properties", "tilesets", "layers"}) &&
           std::ranges::all_of(map.list("properties"), is_creels) &&
           has_same_settings(tilesets.front(), fresh.list("tilesets").front(), {}) &&
           has_same_settings(layers.front(), fresh_layers.front(), {"id", "width", "height", "data"}) &&
           !has_turned_tiles(layers.front()) &&
           has_same_settings(layers.back(), fresh_layers.back(), {"id", "objects"}) &&
           std::ranges::all_of(layers.back().list("objects"), is_marker);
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
    return sha256(text).substr(0, digest_digits);
}

std::string switches_digest(const Value& switches) {
    const auto fields = canonical(Value::Object{{"switches", switches}}, TileMap::table());
    return '-' + sha256(write_json(fields)).substr(0, digest_digits);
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
        EarlierTileset earlier{.is_untouched = root->text("name") == exported_tileset_name &&
                                               !root->has("tiledversion") && !has_remarks(path)};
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
        const std::array known{map_property(earlier_root, digest_property),
                               map_property(new_root, digest_property)};
        const auto is_known = [&known](const std::string& part) {
            return std::ranges::any_of(known, [&part](std::string_view digest) {
                return digest.find(part) != std::string_view::npos;
            });
        };
        const bool lacks_switches = !earlier->switches || earlier->switches->list()->empty();
        return (named.empty() || is_named(owner, named)) && has_nothing_added(earlier_root, new_root) &&
               !has_remarks(path) && is_known(digest_of(*earlier)) &&
               (lacks_switches || is_known(switches_digest(*earlier->switches)));
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace creel::tiled
