#include "content/exchange/tiled/palette.h"

#include "content/exchange/tiled/tile_matcher.h"
#include "content/model/id.h"
#include "content/model/kinds/tile.h"

#include <algorithm>

namespace creel::tiled {
namespace {

/// A legend may name a tile that the project lacks.
RecordPtr tile_or_stand_in(const Snapshot& content, const std::string& id) {
    const auto record = content.find(Tile::kind(), id);
    return record ? record : Record::make({&Tile::kind(), id}, Value::Object());
}

/// Today's record for each. One that was deleted stays as it was, so that an import says that it is missing.
std::vector<RecordPtr> records_for(const Snapshot& content, const Grid& grid,
                                   std::span<const TiledTile> earlier) {
    TileMatcher matcher(content);
    std::vector<RecordPtr> records;
    for (const auto& tile : earlier) {
        const auto is_listed = [&tile](const auto& entry) { return entry.second == tile.names; };
        if (tile.names.empty()) {
            records.emplace_back();
        } else if (std::ranges::any_of(grid.legend(), is_listed)) {
            records.push_back(tile_or_stand_in(content, tile.names));
        } else {
            const auto ids = matcher.find(tile);
            records.push_back(matcher.record(ids.size() == 1 ? ids.front() : matcher.make(tile)));
        }
    }
    while (!records.empty() && !records.back()) {
        records.pop_back();
    }
    return records;
}

} // namespace

Palette palette_for(const Snapshot& content, const Grid& grid, std::span<const std::string> shown,
                    std::span<const TiledTile> earlier) {
    Palette palette{records_for(content, grid, earlier)};
    palette.symbols.assign(palette.tiles.size(), Grid::hole);
    const auto kept = palette.tiles.size();
    const auto is_free_for = [&palette](std::size_t number, const std::string& id) {
        return palette.symbols[number] == Grid::hole && palette.tiles[number] &&
               palette.tiles[number]->id() == id;
    };
    // A tile may have several characters, so each first goes back to where it was.
    auto unplaced = grid.legend();
    for (std::size_t number = 0; number < kept; ++number) {
        if (const auto entry = unplaced.find(earlier[number].symbol);
            entry != unplaced.end() && is_free_for(number, entry->second)) {
            palette.symbols[number] = unplaced.extract(entry).key();
        }
    }
    const auto append = [&palette](RecordPtr record, char32_t symbol) {
        palette.tiles.push_back(std::move(record));
        palette.symbols += symbol;
    };
    for (const auto& [symbol, id] : unplaced) {
        std::size_t number = 0;
        while (number < kept && !is_free_for(number, id)) {
            ++number;
        }
        if (number < kept) {
            palette.symbols[number] = symbol;
        } else {
            append(tile_or_stand_in(content, id), symbol);
        }
    }
    constexpr std::size_t most = 1024;
    for (const auto& record : content.records(Tile::kind())) {
        if ((palette.tiles.size() < most || std::ranges::count(shown, record->id()) > 0) &&
            !id_fault(record->id()) && std::ranges::count(palette.tiles, record) == 0) {
            append(record, Grid::hole);
        }
    }
    return palette;
}

} // namespace creel::tiled
