#include "content/model/edit/map_edits.h"

#include "content/model/edit/field_edits.h"
#include "content/model/edit/record_edits.h"
#include "content/model/former_ids.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/tile.h"
#include "content/model/support/symbols.h"

#include <algorithm>

namespace creel {
namespace {

Edit first_tiles(const Snapshot& content) {
    Edit edit;
    const auto add = [&](std::string_view id, const Value::Object& fields) {
        edit.add(nullptr, Record::make({&Tile::kind(), free_id(content, Tile::kind(), id)}, fields));
    };
    add("open_water", {{"drain", 2}});
    add("shallows", {{"drain", 3}});
    add("weeds", {});
    add("snag", {{"drain", 1}, {"snag", 3}});
    if (!content.find(Tile::kind(), FormerIds(content).current(Tile::kind(), "rock"))) {
        add("rock", {{"passable", false}});
    }
    return edit;
}

/// A tile whose last cell is painted over leaves the legend. One that was listed without cells stays.
Value with_grid(const Record& owner, const Grid& grid) {
    auto map = *owner.written().find("map");
    grid.write_to(map);
    const Grid before(*own_map(owner));
    for (const auto& [symbol, tile] : before.legend()) {
        if (before.find(symbol) && !grid.find(symbol)) {
            map["legend"].erase(to_utf8(symbol));
        }
    }
    return map;
}

Value small_pond(const std::string& water) {
    Value map = Value::Object{{"angler", Cell{4, 6}}, {"centre", Cell{4, 3}}, {"start", Cell{4, 2}}};
    Grid().resized(9, 7, {}, water).write_to(map);
    return map;
}

/// Shows what each of the first tiles is for. `content` is as it was without them.
Value first_pond(const Snapshot& content) {
    const auto id = [&content](std::string_view wanted) { return free_id(content, Tile::kind(), wanted); };
    auto map = small_pond(id("open_water"));
    map["legend"] = Value::Object{{"o", id("open_water")},
                                  {"r", FormerIds(content).current(Tile::kind(), "rock")},
                                  {"s", id("shallows")},
                                  {"w", id("weeds")},
                                  {"x", id("snag")}};
    map["rows"] = Value::List{"wwoooooox", "woooooooo", "ooooooooo", "oooooooro",
                              "ooooooooo", "ooosssooo", "oosssssoo"};
    return map;
}

} // namespace

RecordPtr plainest_water(const Snapshot& content) {
    const auto fitness = [](const RecordPtr& record) {
        const auto& tile = record->as<Tile>();
        return std::tuple(tile.passable && !record->is_broken(), !record->is_draft(), tile.snag == 0,
                          tile.flow == Flow::none && tile.becomes.empty(),
                          record->id().find("water") != std::string::npos, tile.drain > 0, -tile.drain);
    };
    const auto tiles = content.records(Tile::kind());
    const auto best = std::ranges::max_element(tiles, {}, fitness);
    return best != tiles.end() && std::get<0>(fitness(*best)) ? *best : nullptr;
}

Edit add_map(const Snapshot& content, const RecordKey& owner) {
    const auto record = content.find(owner);
    if (!record || record->is_broken()) {
        return {};
    }
    const auto source = owner.kind == &Boss::kind() ? map_owner(content, record) : nullptr;
    const bool copies = source && own_map(*source) != nullptr;
    const auto water = plainest_water(content);
    const auto tiles = copies || water ? Edit() : first_tiles(content);
    const auto map = copies  ? *source->written().find("map")
                     : water ? small_pond(water->id())
                             : first_pond(content);
    auto edit = tiles.followed_by(assign(content.with(tiles), {owner, {"map"}, map}));
    edit.label = {phrase("Add a map to %1"), {record->name()}};
    return edit;
}

bool can_repaint(const Record& owner) {
    return own_map(owner) != nullptr && std::ranges::none_of(owner.flaws(), [](const Flaw& flaw) {
               return flaw.severity == Severity::error &&
                      (flaw.field.starts_with({"map", "rows"}) || flaw.field.starts_with({"map", "legend"}));
           });
}

Edit repaint_map(const Snapshot& content, const RecordKey& owner, const Grid& grid, Message label) {
    return assign(content, std::array{Assignment{owner, {"map"}, with_grid(*content.find(owner), grid)}},
                  std::move(label));
}

Edit resize_map(const Snapshot& content, const RecordKey& owner, const MapSize& size) {
    const auto record = content.find(owner);
    const auto& map = *own_map(*record);
    const auto moved = [&size](Cell cell) {
        return Cell{std::clamp(cell.x + size.offset.x, 0, size.width - 1),
                    std::clamp(cell.y + size.offset.y, 0, size.height - 1)};
    };
    auto fields = with_grid(*record, Grid(map).resized(size.width, size.height, size.offset, size.tile));
    // One that was rejected stays as it is written.
    const auto move = [&moved](Value& marker, Cell cell) {
        marker = marker == Value(cell) ? moved(cell) : marker;
    };
    for (const auto& [key, cell] :
         {std::pair{"angler", map.angler}, {"centre", map.centre}, {"start", map.start}}) {
        if (fields.find(key) != nullptr) {
            move(fields[key], cell);
        }
    }
    if (auto* points = fields.find("block_points") != nullptr ? fields["block_points"].list() : nullptr) {
        for (auto& point : *points) {
            const auto read =
                std::ranges::find(map.block_points, point, [](Cell cell) { return Value(cell); });
            point = read != map.block_points.end() ? moved(*read) : point;
        }
    }
    return assign(content, std::array{Assignment{owner, {"map"}, std::move(fields)}},
                  {phrase("Resize the map of %1"), {record->name()}});
}

} // namespace creel
