#include "content/model/edit/acting_edits.h"

#include "content/model/edit/field_edits.h"
#include "content/model/edit/map_edits.h"
#include "content/model/edit/record_edits.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/tile.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

Flow flow_between(Cell from, Cell to) {
    if (from.x != to.x) {
        return to.x > from.x ? Flow::east : Flow::west;
    }
    return from.y == to.y ? Flow::none : to.y > from.y ? Flow::south : Flow::north;
}

std::string_view flow_key(Flow flow) {
    return Tile::table().find("flow")->choices[static_cast<std::size_t>(flow)].key;
}

/// Finds tiles, and adds those that are missing.
class TileSupply {
public:
    explicit TileSupply(Snapshot content) : content_(std::move(content)) {}

    const Snapshot& content() const { return content_; }

    /// Tiles that differ only in their flow are named alike: `race`, `race_north`.
    std::string flowing(const Record& tile, Flow flow) {
        const auto suffix = [](Flow way) {
            return '_' + std::string(way == Flow::none ? "still" : flow_key(way));
        };
        const auto stem = tile.id().substr(0, tile.id().rfind(suffix(tile.as<Tile>().flow)));
        auto wanted = static_cast<const TileEffects&>(tile.as<Tile>());
        wanted.flow = flow;
        for (const auto& other : content_.records(Tile::kind())) {
            if ((other->id() == stem || other->id() == tile.id() ||
                 other->id().starts_with(stem + suffix(flow))) &&
                static_cast<const TileEffects&>(other->as<Tile>()) == wanted) {
                return other->id();
            }
        }
        auto fields = tile.written();
        for (const auto* key : {"id", "name", "former_ids"}) {
            fields.erase(key);
        }
        fields["flow"] = flow_key(flow);
        return add(stem + suffix(flow), fields);
    }

    /// The tile of that id, if it is as passable as these fields say.
    std::string named(const std::string& id, const Value& fields) {
        const auto known = content_.find(Tile::kind(), id);
        return known && known->as<Tile>().passable == (fields.find("passable") == nullptr) ? id
                                                                                           : add(id, fields);
    }

    /// The additions, and then this.
    Edit before(const Edit& edit, Message label) const {
        auto all = added_.followed_by(edit);
        all.label = std::move(label);
        return all;
    }

private:
    std::string add(const std::string& wanted, const Value& fields) {
        auto id = free_id(content_, Tile::kind(), wanted);
        Edit edit;
        edit.add(nullptr, Record::make({&Tile::kind(), id}, fields));
        content_ = content_.with(edit);
        added_ = added_.followed_by(edit);
        return id;
    }

    Snapshot content_;
    Edit added_;
};

/// A fish meets the switches of any map, so none of the project's may have the id.
std::string free_switch_id(const Snapshot& content, const Record& owner, const std::string& wanted) {
    const bool is_fish = &owner.kind() == &Fish::kind();
    std::set<std::string> taken;
    for (const auto& record : content.all_records()) {
        const auto* map = own_map(*record);
        const auto* switches = &record->kind() == &Fish::kind() ? &record->as<Fish>().tile.switches
                               : map != nullptr                 ? &map->switches
                                                                : nullptr;
        if (switches != nullptr && (record.get() == &owner || (map != nullptr) == is_fish)) {
            std::ranges::transform(*switches, std::inserter(taken, taken.end()), &Switch::id);
        }
    }
    auto id = wanted;
    for (int number = 2; taken.contains(id); ++number) {
        id = wanted + '_' + std::to_string(number);
    }
    return id;
}

Value ready_fields(ReadySwitch ready, TileSupply& tiles) {
    using Fields = Value::Object;
    const auto after = [](const char* event, int count) {
        return Fields{{"event", event}, {"count", count}};
    };
    const auto look = [](const char* terrain, const char* colour) {
        return Fields{{"terrain", terrain}, {"colour", colour}};
    };
    if (ready == ReadySwitch::tide) {
        const auto shallows = tiles.named("shallows", Fields{{"drain", 3}});
        const auto mud =
            tiles.named("mud", Fields{{"passable", false}, {"drain", 6}, {"look", look("bank", "#9c7a52")}});
        return Fields{{"id", "tide"},
                      {"on", after("beat", 3)},
                      {"off", after("beat", 2)},
                      {"swaps", Fields{{shallows, mud}}}};
    }
    if (ready == ReadySwitch::gate) {
        const auto gate = tiles.named("gate", Fields{{"passable", false}, {"look", look("rock", "#7a5a48")}});
        const auto lever = tiles.named("lever", Fields{{"look", look("water", "#3f8f7a")}});
        const auto water = plainest_water(tiles.content())->id();
        return Fields{{"id", "gate"},
                      {"on", Fields{{"event", "tile"}, {"tile", lever}}},
                      {"swaps", Fields{{gate, water}}}};
    }
    const bool is_stun = ready == ReadySwitch::stun;
    Value temper = Fields{{"speed", is_stun ? 0 : 2}};
    if (is_stun) {
        temper["drain"] = 3;
    }
    return Fields{{"id", is_stun ? "stun" : "rage"},
                  {"on", after(is_stun ? "ram" : "yank", 1)},
                  {"off", after("beat", 2)},
                  {"temper", temper}};
}

} // namespace

Edit paint_flow(const Snapshot& content, const RecordKey& owner, std::span<const Cell> way) {
    const auto record = content.find(owner);
    TileSupply tiles(content);
    const Grid before(*own_map(*record));
    // Where a way crosses itself, the last pass counts.
    std::map<Cell, Flow> flows;
    for (std::size_t index = 0; index < way.size(); ++index) {
        flows[way[index]] = index + 1 < way.size()
                                ? flow_between(way[index], way[index + 1])
                                : flow_between(way[index - (index > 0 ? 1 : 0)], way[index]);
    }
    auto grid = before;
    for (const auto& [cell, flow] : flows) {
        const auto tile = grid.contains(cell) ? content.find(Tile::kind(), grid.tile(cell)) : nullptr;
        if (tile && !tile->is_broken() && tile->as<Tile>().passable && tile->as<Tile>().flow != flow) {
            grid.paint(cell, tiles.flowing(*tile, flow));
        }
    }
    return grid == before ? Edit()
                          : tiles.before(repaint_map(tiles.content(), owner, grid, {}),
                                         {phrase("Paint flow on %1"), {record->name()}});
}

Phrase ready_switch_name(ReadySwitch ready) {
    constexpr std::array names{phrase("A tide, which strands the fish"),
                               phrase("A gate, which a lever opens"), phrase("A stun, when the fish rams"),
                               phrase("A rage, when it is yanked")};
    return names.at(static_cast<std::size_t>(ready));
}

Path switches_path(const Kind& kind) {
    return {&kind == &Fish::kind() ? "tile" : "map", "switches"};
}

Edit add_switch(const Snapshot& content, const RecordKey& owner, ReadySwitch ready) {
    const auto record = content.find(owner);
    TileSupply tiles(content);
    auto fields = ready_fields(ready, tiles);
    fields["id"] = free_switch_id(content, *record, *fields["id"].text());
    return tiles.before(append_item(tiles.content(), owner, switches_path(*owner.kind), std::move(fields)),
                        {phrase("Add a switch to %1"), {record->name()}});
}

} // namespace creel
