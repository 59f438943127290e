#include "content/exchange/tiled/map_export.h"

#include "content/exchange/tiled/earlier_export.h"
#include "content/exchange/tiled/format/marker_objects.h"
#include "content/exchange/tiled/palette.h"
#include "content/exchange/tiled/tile_matcher.h"
#include "content/exchange/tiled/tiled_writer.h"
#include "content/exchange/tiled/tileset_image.h"
#include "content/model/edit/map_edits.h"
#include "content/model/id.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/tile.h"
#include "content/model/limits.h"
#include "content/model/shown_tiles.h"
#include "content/store/output.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace creel {
namespace {

using tiled::Palette;

Value tile_value(const Palette& palette, std::size_t position) {
    const auto& record = *palette.tiles[position];
    Value::List properties;
    const auto add = [&properties](std::string_view name, const char* type, const Value& value) {
        properties.emplace_back(Value::Object{{"name", name}, {"type", type}, {"value", value}});
    };
    if (palette.symbols[position] != Grid::hole) {
        add("symbol", "string", tiled::symbol_text(palette.symbols[position]));
    }
    const auto fields = record.decoded();
    for (const auto& field : Tile::table().fields) {
        if (tiled::is_tile_property(field)) {
            const auto& value = *fields.find(field.key);
            const auto* type = value.text() != nullptr ? "string" : "int";
            add(field.key, field.shape == Shape::flag ? "bool" : type, value);
        }
    }
    return Value::Object{{"id", position}, {"type", record.id()}, {"properties", std::move(properties)}};
}

Value tileset_value(const Palette& palette, const std::string& image) {
    Value::List tiles;
    for (std::size_t position = 0; position < palette.tiles.size(); ++position) {
        if (palette.tiles[position]) {
            tiles.push_back(tile_value(palette, position));
        }
    }
    const auto rows = tiled::sheet_rows(palette.tiles.size());
    return Value::Object{{"type", "tileset"},
                         {"version", "1.8"},
                         {"name", tiled::exported_tileset_name},
                         {"tilewidth", tiled::sheet_tile_pixels},
                         {"tileheight", tiled::sheet_tile_pixels},
                         {"tilecount", rows * tiled::sheet_columns},
                         {"columns", tiled::sheet_columns},
                         {"margin", 0},
                         {"spacing", 0},
                         {"image", image},
                         {"imagewidth", tiled::sheet_columns * tiled::sheet_tile_pixels},
                         {"imageheight", rows * tiled::sheet_tile_pixels},
                         {"tiles", std::move(tiles)}};
}

std::vector<TiledMarker> markers_of(const TileMap& map) {
    using enum TiledMarker::Role;
    std::vector<TiledMarker> markers{{angler, map.angler}, {centre, map.centre}, {start, map.start}};
    for (const auto cell : map.block_points) {
        markers.push_back({block, cell});
    }
    return markers;
}

Value::List marker_values(const TileMap& map) {
    constexpr int side = tiled::sheet_tile_pixels;
    Value::List objects;
    for (const auto& [role, cell, line] : markers_of(map)) {
        objects.emplace_back(Value::Object{{"id", objects.size() + 1},
                                           {"name", tiled::marker_names.at(static_cast<std::size_t>(role))},
                                           {"x", cell.x * side},
                                           {"y", cell.y * side},
                                           {"width", side},
                                           {"height", side},
                                           {"rotation", 0},
                                           {"visible", true}});
    }
    return objects;
}

Value map_value(const Record& owner, const Grid& grid, const Palette& palette, const std::string& tileset) {
    const auto& map = *own_map(owner);
    std::vector<tiled::Gid> gids;
    for (const auto symbol : grid.symbols()) {
        // A character that the legend lacks is an empty cell.
        gids.push_back(symbol == Grid::hole ? 0 : static_cast<tiled::Gid>(palette.symbols.find(symbol) + 1));
    }
    const auto property = [](std::string_view name, const std::string& value) {
        return Value::Object{{"name", name}, {"type", "string"}, {"value", value}};
    };
    const auto layer = [](int id, const char* type, const char* name, const Value::Object& rest) {
        Value::Object members{{"type", type}, {"id", id},     {"name", name},   {"x", 0},
                              {"y", 0},       {"opacity", 1}, {"visible", true}};
        members.insert(members.end(), rest.begin(), rest.end());
        return members;
    };
    const auto markers = marker_values(map);
    const auto* switches = value_at(owner.written(), {"map", "switches"});
    const bool has_switches =
        switches != nullptr && switches->list() != nullptr && !switches->list()->empty();
    Value::List properties{
        property(tiled::digest_property, tiled::drawing_digest(grid.width(), gids, markers_of(map)) +
                                             (has_switches ? tiled::switches_digest(*switches) : "")),
        property(tiled::owner_property, owner.key().text())};
    if (has_switches) {
        properties.emplace_back(property(switches_property, write_json(*switches)));
    }
    return Value::Object{
        {"type", "map"},
        {"version", "1.8"},
        {"orientation", "orthogonal"},
        {"renderorder", "right-down"},
        {"width", grid.width()},
        {"height", grid.height()},
        {"tilewidth", tiled::sheet_tile_pixels},
        {"tileheight", tiled::sheet_tile_pixels},
        {"infinite", false},
        {"nextlayerid", 3},
        {"nextobjectid", markers.size() + 1},
        {"properties", std::move(properties)},
        {"tilesets", Value::List{Value::Object{{"firstgid", 1}, {"source", tileset}}}},
        {"layers", Value::List{layer(1, "tilelayer", "Tiles",
                                     {{"width", grid.width()},
                                      {"height", grid.height()},
                                      {"data", Value::List(gids.begin(), gids.end())}}),
                               layer(2, "objectgroup", "Markers",
                                     {{"color", "#ffd23f"}, {"draworder", "index"}, {"objects", markers}})}}};
}

/// The record that holds the map, if all of it can be written.
tl::expected<RecordPtr, Message> exportable(const Snapshot& content, const RecordKey& owner) {
    auto record = content.find(owner);
    if (!record) {
        return tl::unexpected(Message(phrase("There is no %1."), {owner.text()}));
    }
    record = owner.kind == &Boss::kind() ? map_owner(content, record) : record;
    if (record && record->is_broken()) {
        return tl::unexpected(
            Message(phrase("%1 cannot be read. Mend that file first."), {record->key().file()}));
    }
    if (!record || record->written().find("map") == nullptr) {
        return tl::unexpected(Message(phrase("%1 has no map."), {owner.text()}));
    }
    const auto grid = can_repaint(*record) ? Grid(*own_map(*record)) : Grid();
    const auto has_bad_id = std::ranges::any_of(
        grid.legend(), [](const auto& entry) { return id_fault(entry.second).has_value(); });
    if (grid.symbols().empty() || grid.was_cut() || grid.legend().empty() ||
        grid.legend().size() > limits::legend_entries || has_bad_id) {
        return tl::unexpected(
            Message(phrase("The map of %1 has errors in its rows or its legend. Mend them first."),
                    {record->key().text()}));
    }
    return record;
}

std::vector<std::string> tiles_shown_on(const Snapshot& content, const TileMap& map) {
    std::vector<const Switch*> switches;
    std::ranges::transform(map.switches, std::back_inserter(switches),
                           [](const Switch& own) { return &own; });
    return shown_tiles(content, painted_tiles(map), switches);
}

bool is_xml(const QString& path) {
    return path.endsWith(".tmx", Qt::CaseInsensitive) || path.endsWith(".xml", Qt::CaseInsensitive);
}

/// The tileset or its image, which are named after the map.
QString companion(const QString& path, const char* suffix) {
    // Tiled would read these as a folder or an address.
    static const QRegularExpression misread(R"([\\:\p{C}]|^\s)");
    const auto name = QFileInfo(path).fileName();
    return path.chopped(name.size()) + QString(name).replace(misread, "_") + suffix;
}

QString tileset_path(const QString& path) {
    return companion(path, is_xml(path) ? ".tsx" : ".tsj");
}

} // namespace

Result<std::vector<MapFile>> map_files(const Snapshot& content, const RecordKey& owner, const QString& path,
                                       std::span<const TiledTile> earlier) {
    if (!is_xml(path) && !path.endsWith(".tmj", Qt::CaseInsensitive) &&
        !path.endsWith(".json", Qt::CaseInsensitive)) {
        return tl::unexpected(
            Failure{.message = {phrase("%1 must end in .tmx or .tmj, which picks the format."),
                                {path.toStdString()}}});
    }
    const auto record = exportable(content, owner);
    if (!record) {
        return tl::unexpected(Failure{.cause = Failure::Cause::content, .message = record.error()});
    }
    const auto tileset = tileset_path(path);
    const auto image = companion(path, ".png");
    const Grid grid(*own_map(**record));
    const auto palette =
        tiled::palette_for(content, grid, tiles_shown_on(content, *own_map(**record)), earlier);
    const auto text = [&path](Value root) {
        return is_xml(path) ? tiled::xml_text(root) : tiled::json_text(std::move(root));
    };
    const auto name_of = [](const QString& file) { return QFileInfo(file).fileName().toStdString(); };
    return std::vector<MapFile>{{path, text(map_value(**record, grid, palette, name_of(tileset)))},
                                {tileset, text(tileset_value(palette, name_of(image)))},
                                {image, tiled::tile_sheet(palette.tiles)}};
}

Result<std::vector<QString>> export_map(const Snapshot& content, const RecordKey& owner, const QString& path,
                                        Force force) {
    const auto earlier = tiled::read_earlier_tileset(tileset_path(path));
    const auto files = map_files(content, owner, path, earlier.tiles);
    if (!files) {
        return tl::unexpected(files.error());
    }
    const auto& map = files->at(0);
    const auto& tileset = files->at(1);
    const auto& image = files->at(2);
    const auto is_earlier_map = [&](const QString& file) {
        return tiled::is_earlier_map(file, *exportable(content, owner).value(), [&](const QString& wanted) {
            return Result<std::string>(wanted == path ? map.bytes : tileset.bytes);
        });
    };
    const auto is_earlier_image = [](const QString& file) {
        return tiled::is_tile_sheet(read_imported_file(file).value_or(""));
    };
    const std::array outputs{
        Output{map.path, map.bytes, is_earlier_map},
        Output{tileset.path, tileset.bytes, [&earlier](const QString&) { return earlier.is_untouched; }},
        Output{image.path, image.bytes, is_earlier_image}};
    return write_outputs(outputs, force).map([&] { return std::vector{map.path, tileset.path, image.path}; });
}

} // namespace creel
