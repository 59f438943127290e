#include "content/model/kinds/tile_map.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"
#include "content/model/record.h"
#include "content/model/schema/declare.h"

namespace creel {
namespace {

/// Wider than any map, so that a marker off the map is reported as that.
constexpr Range anywhere{Decimal::whole(-1'000'000), 1'000'000_dec};

constexpr std::array map_fields{
    field<&TileMap::legend>({.key = "legend",
                             .label = phrase("Legend"),
                             .help = phrase("The tile that each character stands for."),
                             .refers_to = "tiles",
                             .required = true}),
    field<&TileMap::rows>({.key = "rows",
                           .label = phrase("Rows"),
                           .help = phrase("From the top down, a character for each cell."),
                           .required = true}),
    field<&TileMap::angler>({.key = "angler",
                             .label = phrase("Angler"),
                             .help = phrase("Where the angler stands. Yanks pull toward it, or away."),
                             .bounds = anywhere,
                             .required = true}),
    field<&TileMap::centre>({.key = "centre",
                             .label = phrase("Centre"),
                             .help = phrase("The other cell that yanks pull toward, or away from."),
                             .bounds = anywhere,
                             .required = true}),
    field<&TileMap::start>({.key = "start",
                            .label = phrase("Start"),
                            .help = phrase("Where the fish is hooked."),
                            .bounds = anywhere,
                            .required = true}),
    field<&TileMap::block_points>(
        {.key = "block_points",
         .label = phrase("Block points"),
         .help = phrase("Where the angler may place a block. Gear unlocks them in this order."),
         .bounds = anywhere}),
    field<&TileMap::switches>(
        {.key = "switches",
         .label = phrase("Switches"),
         .help = phrase("Up to four changes that come and go on this map, such as a tide or a gate."),
         .rules_version = 2}),
};

} // namespace

const Table& TileMap::table() {
    return table_for<TileMap>(map_fields);
}

const TileMap* own_map(const Record& record) {
    const auto held = [](const std::optional<TileMap>& map) { return map ? &*map : nullptr; };
    if (&record.kind() == &Spot::kind()) {
        return held(record.as<Spot>().map);
    }
    return &record.kind() == &Boss::kind() ? held(record.as<Boss>().map) : nullptr;
}

std::string block_point_name(std::size_t point) {
    constexpr std::size_t letters = 26;
    return point < letters ? std::string(1, static_cast<char>('A' + point)) : std::to_string(point + 1);
}

} // namespace creel
