#include "runtime/core/tile/board.h"

#include "content/model/kinds/tile.h"
#include "content/model/limits.h"
#include "content/model/values/grid.h"

#include <algorithm>

namespace creel {
namespace {

std::uint8_t add_ground(Board& board, const RecordPtr& record) {
    if (!record || board.grounds.size() > limits::legend_entries) {
        return 0;
    }
    if (board.find_ground(record->id()) == Board::nowhere) {
        const auto& tile = record->as<Tile>();
        board.grounds.push_back({record->id(), tile.passable, tile.drain, tile.snag});
    }
    return static_cast<std::uint8_t>(board.find_ground(record->id()));
}

} // namespace

Board Board::of(const Snapshot& content, const TileMap& map) {
    Grid grid(map);
    if (grid.symbols().empty()) {
        grid = Grid(1, 1);
    }
    const auto points =
        std::span(map.block_points).first(std::min(map.block_points.size(), limits::block_points));
    Board board{.width = grid.width(),
                .height = grid.height(),
                .grounds = {Ground{}},
                .angler = map.angler,
                .centre = map.centre,
                .start = grid.contains(map.start) ? map.start : Cell{},
                .block_points = {points.begin(), points.end()}};
    std::map<char32_t, std::uint8_t> known;
    board.cells.reserve(grid.symbols().size());
    for (const auto symbol : grid.symbols()) {
        const auto [entry, is_new] = known.try_emplace(symbol);
        if (is_new) {
            entry->second = add_ground(board, content.find(Tile::kind(), grid.tile_of(symbol)));
        }
        board.cells.push_back(entry->second);
    }
    return board;
}

int Board::find_ground(std::string_view tile) const {
    const auto found = tile.empty() ? grounds.end() : std::ranges::find(grounds, tile, &Ground::tile);
    return found == grounds.end() ? nowhere : static_cast<int>(found - grounds.begin());
}

} // namespace creel
