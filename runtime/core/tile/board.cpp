#include "runtime/core/tile/board.h"

#include "content/model/kinds/tile.h"
#include "content/model/limits.h"
#include "content/model/shown_tiles.h"
#include "content/model/values/grid.h"

#include <algorithm>

namespace creel {
namespace {

Step step_of(Flow flow) {
    return flow == Flow::none ? Step::stay : all_directions.at(static_cast<std::size_t>(flow) - 1);
}

void add_grounds(Board& board, const Snapshot& content, const TileMap& map,
                 std::span<const FishTile* const> fish, std::span<const std::string> more_tiles) {
    std::vector<const Switch*> switches;
    const auto add = [&switches](const std::vector<Switch>& more) {
        std::ranges::transform(more, std::back_inserter(switches), [](const Switch& own) { return &own; });
    };
    add(map.switches);
    std::ranges::for_each(fish, add, &FishTile::switches);
    auto tiles = painted_tiles(map);
    std::ranges::copy_if(more_tiles, std::back_inserter(tiles),
                         [&tiles](const std::string& tile) { return std::ranges::count(tiles, tile) == 0; });
    for (const auto& id : shown_tiles(content, std::move(tiles), switches)) {
        if (const auto record = content.find(Tile::kind(), id);
            record && board.grounds.size() <= limits::map_tiles) {
            const auto& tile = record->as<Tile>();
            board.grounds.push_back({static_cast<const TileEffects&>(tile), id, step_of(tile.flow)});
        }
    }
    for (auto& ground : board.grounds) {
        ground.wears_into = board.find_ground(ground.becomes);
    }
}

} // namespace

Board Board::of(const Snapshot& content, const TileMap& map, std::span<const FishTile* const> fish,
                std::span<const std::string> more_tiles) {
    Grid grid(map);
    if (grid.symbols().empty()) {
        grid = Grid(1, 1);
    }
    const auto points =
        std::span(map.block_points).first(std::min(map.block_points.size(), limits::block_points));
    Board board{.width = grid.width(),
                .height = grid.height(),
                .grounds = {Ground{{.passable = false}}},
                .angler = map.angler,
                .centre = map.centre,
                .start = grid.contains(map.start) ? map.start : Cell{},
                .block_points = {points.begin(), points.end()}};
    add_grounds(board, content, map, fish, more_tiles);
    std::map<char32_t, std::uint8_t> known;
    board.cells.reserve(grid.symbols().size());
    for (const auto symbol : grid.symbols()) {
        const auto [entry, is_new] = known.try_emplace(symbol);
        if (is_new) {
            entry->second = static_cast<std::uint8_t>(std::max(0, board.find_ground(grid.tile_of(symbol))));
        }
        board.cells.push_back(entry->second);
    }
    return board;
}

int Board::find_ground(std::string_view tile) const {
    const auto found = tile.empty() ? grounds.end() : std::ranges::find(grounds, tile, &Ground::tile);
    return found == grounds.end() ? Ground::nowhere : static_cast<int>(found - grounds.begin());
}

} // namespace creel
