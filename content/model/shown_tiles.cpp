#include "content/model/shown_tiles.h"

#include "content/model/kinds/tile.h"
#include "content/model/values/grid.h"

#include <algorithm>
#include <set>

namespace creel {

std::vector<std::string> painted_tiles(const TileMap& map) {
    const Grid grid(map);
    std::vector<std::string> tiles;
    std::set<char32_t> seen;
    for (const auto symbol : grid.symbols()) {
        if (seen.insert(symbol).second && std::ranges::count(tiles, grid.tile_of(symbol)) == 0) {
            tiles.emplace_back(grid.tile_of(symbol));
        }
    }
    return tiles;
}

std::vector<std::string> shown_tiles(const Snapshot& content, std::vector<std::string> tiles,
                                     std::span<const Switch* const> switches) {
    std::set seen(tiles.begin(), tiles.end());
    const auto add = [&](const std::string& tile) {
        if (!tile.empty() && seen.insert(tile).second) {
            tiles.push_back(tile);
        }
    };
    for (std::size_t followed = 0; followed < tiles.size();) {
        // Adding may move the tiles, so each is looked up anew.
        const auto from = followed++;
        if (const auto record = content.find(Tile::kind(), tiles[from])) {
            add(record->as<Tile>().becomes);
        }
        for (const auto* own : switches) {
            if (const auto swap = own->swaps.find(tiles[from]); swap != own->swaps.end()) {
                add(swap->second);
            }
        }
    }
    return tiles;
}

} // namespace creel
