#include "content/exchange/tiled/map_export.h"

#include "content/exchange/tiled/marker_objects.h"
#include "content/exchange/tiled/tile_matcher.h"
#include "content/exchange/tiled/tile_sheet.h"
#include "content/exchange/tiled/tiled_writer.h"
#include "content/model/id.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/tile.h"
#include "content/model/limits.h"
#include "content/model/map_edits.h"
#include "content/store/disk.h"
#include "content/store/output.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cerrno>

namespace creel {
namespace {

/// The legend's entries in order, and then the project's other tiles to paint with.
struct Palette {
    std::vector<RecordPtr> tiles;
    std::u32string symbols;
};

Palette palette_for(const Snapshot& content, const Grid& grid) {
    constexpr std::size_t most = 1024;
    Palette palette;
    for (const auto& [symbol, id] : grid.legend()) {
        const auto record = content.find(Tile::kind(), id);
        palette.tiles.push_back(record ? record : Record::make({&Tile::kind(), id}, Value::Object()));
        palette.symbols += symbol;
    }
    for (const auto& record : content.records(Tile::kind())) {
        if (palette.tiles.size() < most && !id_fault(record->id()) &&
            std::ranges::count(palette.tiles, record) == 0) {
            palette.tiles.push_back(record);
        }
    }
    return palette;
}

Value tile_value(const Palette& palette, std::size_t position) {
    const auto& record = *palette.tiles[position];
    Value::List properties;
    const auto add = [&properties](std::string_view name, const char* type, const Value& value) {
        properties.emplace_back(Value::Object{{"name", name}, {"type", type}, {"value", value}});
    };
    if (position < palette.symbols.size()) {
        add("symbol", "string", tiled::symbol_text(palette.symbols[position]));
    }
    const auto fields = record.decoded();
    for (const auto& field : Tile::table().fields) {
        if (tiled::is_tile_property(field)) {
            add(field.key, field.shape == Shape::flag ? "bool" : "int", *fields.find(field.key));
        }
    }
    return Value::Object{{"id", position}, {"type", record.id()}, {"properties", std::move(properties)}};
}

Value tileset_value(const Palette& palette, const std::string& image) {
    Value::List tiles;
    for (std::size_t position = 0; position < palette.tiles.size(); ++position) {
        tiles.push_back(tile_value(palette, position));
    }
    const auto rows = tiled::sheet_rows(tiles.size());
    return Value::Object{{"type", "tileset"},
                         {"version", "1.8"},
                         {"name", "creel"},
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

Value::List marker_values(const TileMap& map) {
    std::vector cells{map.angler, map.centre, map.start};
    cells.insert(cells.end(), map.block_points.begin(), map.block_points.end());
    constexpr int side = tiled::sheet_tile_pixels;
    Value::List objects;
    for (const auto cell : cells) {
        objects.emplace_back(Value::Object{
            {"id", objects.size() + 1},
            {"name", tiled::marker_names.at(std::min(objects.size(), tiled::marker_names.size() - 1))},
            {"x", cell.x * side},
            {"y", cell.y * side},
            {"width", side},
            {"height", side},
            {"rotation", 0},
            {"visible", true}});
    }
    return objects;
}

Value map_value(const TileMap& map, const Grid& grid, const Palette& palette, const std::string& tileset) {
    Value::List gids;
    for (const auto symbol : grid.symbols()) {
        // A character that the legend lacks is an empty cell.
        gids.emplace_back(palette.symbols.find(symbol) + 1);
    }
    const auto layer = [](int id, const char* type, const char* name, const Value::Object& rest) {
        Value::Object members{{"type", type}, {"id", id},     {"name", name},   {"x", 0},
                              {"y", 0},       {"opacity", 1}, {"visible", true}};
        members.insert(members.end(), rest.begin(), rest.end());
        return members;
    };
    const auto markers = marker_values(map);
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
        {"tilesets", Value::List{Value::Object{{"firstgid", 1}, {"source", tileset}}}},
        {"layers",
         Value::List{layer(1, "tilelayer", "Tiles",
                           {{"width", grid.width()}, {"height", grid.height()}, {"data", std::move(gids)}}),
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

/// A record and a map may both end in .json.
Result<> refuse_other_file(const QString& path) {
    const auto suffix = QFileInfo(path).suffix().toLower();
    if ((suffix != u"json" && suffix != u"xml") || QFileInfo(path).size() == 0) {
        return {};
    }
    try {
        tiled::MapFiles(read_imported_file).map(path);
        return {};
    } catch (const tiled::Refusal&) {
        return tl::unexpected(
            Failure{.message = {phrase("%1 is not a Tiled map, so it is not replaced. Choose another name."),
                                {path.toStdString()}}});
    }
}

/// Gives what was there, to be put back.
Result<std::optional<std::string>> swap_in(const MapFile& file) {
    auto earlier = read_file(file.path, limits::import_bytes);
    constexpr auto cannot = phrase("Cannot write %1: %2.");
    // Nobody named this file, so it must not lead to another folder.
    if (QFileInfo(file.path).isSymLink()) {
        return io_failure(cannot, file.path, ELOOP);
    }
    if (!earlier && earlier.error().number != ENOENT) {
        return io_failure(cannot, file.path, earlier.error().number);
    }
    return replace_file(file.path, file.bytes).map([&earlier] {
        return earlier ? std::optional(std::move(*earlier)) : std::nullopt;
    });
}

/// The map last, so that it never names a file that is not there.
Result<> write_map_files(std::span<const MapFile> files) {
    if (files.size() == 1) {
        return replace_file(files.front().path, files.front().bytes);
    }
    const auto& file = files.back();
    return swap_in(file).and_then([&](const std::optional<std::string>& earlier) {
        auto rest = write_map_files(files.first(files.size() - 1));
        if (!rest && earlier) {
            std::ignore = replace_file(file.path, *earlier);
        } else if (!rest) {
            QFile::remove(file.path);
        }
        return rest;
    });
}

} // namespace

Result<std::vector<MapFile>> map_files(const Snapshot& content, const RecordKey& owner, const QString& path) {
    const QFileInfo named(path);
    const auto suffix = named.suffix().toLower();
    const bool is_xml = suffix == u"tmx" || suffix == u"xml";
    if (!is_xml && suffix != u"tmj" && suffix != u"json") {
        return tl::unexpected(
            Failure{.message = {phrase("%1 must end in .tmx or .tmj, which picks the format."),
                                {path.toStdString()}}});
    }
    const auto record = exportable(content, owner);
    if (!record) {
        return tl::unexpected(Failure{.cause = Failure::Cause::content, .message = record.error()});
    }
    // Tiled would read these as a folder or an address.
    static const QRegularExpression misread(R"([\\:\p{C}]|^\s)");
    const auto stem = named.fileName().replace(misread, "_");
    const auto tileset_name = stem + (is_xml ? ".tsx" : ".tsj");
    const auto image_name = stem + ".png";
    const auto folder = path.chopped(named.fileName().size());
    const auto& map = *own_map(**record);
    const Grid grid(map);
    const auto palette = palette_for(content, grid);
    const auto text = [is_xml](Value root) {
        return is_xml ? tiled::xml_text(root) : tiled::json_text(std::move(root));
    };
    return std::vector<MapFile>{
        {path, text(map_value(map, grid, palette, tileset_name.toStdString()))},
        {folder + tileset_name, text(tileset_value(palette, image_name.toStdString()))},
        {folder + image_name, tiled::tile_sheet(palette.tiles)}};
}

Result<std::vector<QString>> export_map(const Snapshot& content, const RecordKey& owner,
                                        const QString& path) {
    return map_files(content, owner, path).and_then([&path](const std::vector<MapFile>& files) {
        return refuse_other_file(path)
            .and_then([&] { return make_folder(QFileInfo(path).absolutePath()); })
            .and_then([&] { return write_map_files(files); })
            .map([&files] {
                std::vector<QString> paths;
                std::ranges::transform(files, std::back_inserter(paths), &MapFile::path);
                return paths;
            });
    });
}

} // namespace creel
