#include "editor/pages/map/map_scene.h"

#include "content/model/edit/field_edits.h"
#include "content/model/json/shown_value.h"
#include "content/model/kinds/tile_map.h"
#include "runtime/language/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace creel {

Path Marker::field() const {
    constexpr std::array keys{"angler", "centre", "start", "block_points"};
    const Path path{"map", keys.at(static_cast<std::size_t>(type))};
    return type == Type::block_point ? path / point : path;
}

QString Marker::name() const {
    return type == Type::block_point
               ? QCoreApplication::translate("Marker", "Block %1").arg(to_qt(block_point_name(point)))
               : translated(TileMap::table().find(std::get<std::string>(field().steps().back()))->label);
}

void MapScene::load(const Snapshot& from, const RecordPtr& owner) {
    const auto* map = owner ? own_map(*owner) : nullptr;
    content = from;
    grid = map != nullptr ? Grid(*map) : Grid();
    markers.clear();
    swapped_by.clear();
    lever_of.clear();
    if (map == nullptr) {
        return;
    }
    for (std::size_t index = 0; const auto& own : map->switches) {
        for (const auto& swap : own.swaps) {
            swapped_by[swap.first] = index;
        }
        for (const auto& trigger : {own.on, own.off}) {
            if (trigger && trigger->event == Trigger::Event::tile) {
                lever_of[trigger->tile] = index;
            }
        }
        ++index;
    }
    markers = {{Marker::Type::angler, 0, map->angler},
               {Marker::Type::centre, 0, map->centre},
               {Marker::Type::start, 0, map->start}};
    // As they are written, so that a rejected one does not shift the others' places in the list.
    const auto count = std::min(item_count(*owner, {"map", "block_points"}), 2 * limits::block_points);
    for (std::size_t point = 0; point < count; ++point) {
        auto& marker = markers.emplace_back(Marker{Marker::Type::block_point, point, {-1, -1}});
        if (const auto pair = shown_value(from, *owner, marker.field()).range()) {
            const auto whole = [](Decimal number) {
                return static_cast<int>(
                    std::clamp<std::int64_t>(number.thousandths / Decimal::one, -1, limits::map_side));
            };
            marker.cell = {whole(pair->min), whole(pair->max)};
        }
    }
}

void MapScene::show_moment(const FightSetup& fight, const FightState& state) {
    const auto& board = *fight.board;
    for (std::size_t index = 0; index < board.cells.size(); ++index) {
        const auto cell = board.cell_at(index);
        if (const auto& tile = board.grounds[ground_at(fight, state, cell)].tile;
            grid.contains(cell) && !tile.empty() && tile != grid.tile(cell)) {
            grid.paint(cell, tile);
        }
    }
    for (auto& marker : markers) {
        marker.cell = marker.type == Marker::Type::start ? state.cell : marker.cell;
    }
    blocks.clear();
    std::ranges::copy_if(fight.points, std::back_inserter(blocks),
                         [&](Cell cell) { return is_blocked(fight, state.blocks, cell); });
    unlocked_points = fight.points.size();
}

std::optional<std::size_t> MapScene::marker_at(Cell cell) const {
    for (auto index = markers.size(); index > 0; --index) {
        if (markers[index - 1].cell == cell) {
            return index - 1;
        }
    }
    return std::nullopt;
}

} // namespace creel
