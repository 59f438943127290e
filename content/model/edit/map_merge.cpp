#include "content/model/edit/map_merge.h"

#include "content/model/json/path.h"
#include "content/model/support/symbols.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace creel {
namespace {

using Legend = std::map<char32_t, Value>;
using SymbolRows = std::vector<std::u32string>;

SymbolRows symbol_rows(const Value& map) {
    SymbolRows rows;
    for (const auto& row : map.items_at("rows")) {
        if (row.text() == nullptr) {
            return {};
        }
        rows.push_back(symbols_of(*row.text()));
    }
    return rows;
}

Value as_written_rows(const SymbolRows& rows) {
    Value::List written;
    std::ranges::transform(rows, std::back_inserter(written),
                           [](const std::u32string& row) { return to_utf8(row); });
    return written;
}

/// Null if the legend lacks it.
const Value* meaning_in(const Value& map, char32_t symbol) {
    const auto* legend = map.find("legend");
    return legend != nullptr ? legend->find(to_utf8(symbol)) : nullptr;
}

bool have_one_shape(const SymbolRows& rows, const SymbolRows& others) {
    return std::ranges::equal(rows, others, {}, &std::u32string::size, &std::u32string::size);
}

Legend legend_of(const Value& map) {
    Legend tiles;
    for (const auto& [key, tile] : map.members_at("legend")) {
        if (const auto symbols = symbols_of(key); symbols.size() == 1) {
            tiles[symbols.front()] = tile;
        }
    }
    return tiles;
}

char32_t symbol_that_none_has(const MapVersions& maps) {
    auto free = U'A';
    while (meaning_in(maps.start, free) != nullptr || meaning_in(maps.mine, free) != nullptr ||
           meaning_in(maps.theirs, free) != nullptr) {
        free = free == U'Z' ? U'\u00C0' : static_cast<char32_t>(free + 1);
    }
    return free;
}

void respell(Value& map, char32_t symbol, char32_t unused) {
    auto rows = symbol_rows(map);
    if (rows.empty()) {
        return;
    }
    for (auto& row : rows) {
        std::ranges::replace(row, symbol, unused);
    }
    auto tile = *meaning_in(map, symbol);
    map["legend"].erase(to_utf8(symbol));
    map["legend"][to_utf8(unused)] = std::move(tile);
    map["rows"] = as_written_rows(rows);
}

/// The characters that some cell has both at the start and on this side.
std::set<char32_t> symbols_in_place(const Value& start, const Value& side) {
    const auto before = symbol_rows(start);
    const auto after = symbol_rows(side);
    std::set<char32_t> kept;
    for (std::size_t y = 0; y < std::min(before.size(), after.size()); ++y) {
        for (std::size_t x = 0; x < std::min(before[y].size(), after[y].size()); ++x) {
            if (before[y][x] == after[y][x]) {
                kept.insert(before[y][x]);
            }
        }
    }
    return kept;
}

/// Gives each tile of a side the character that it had at the start. One that stayed in its cells and names
/// a new tile is left alone, since that is how a tile's rename looks.
void spell_as_at_the_start(MapVersions& maps, Value& side) {
    const auto at_first = legend_of(maps.start);
    const auto in_place = symbols_in_place(maps.start, side);
    for (const auto& [symbol, tile] : legend_of(side)) {
        const bool is_rename =
            in_place.contains(symbol) && std::ranges::count(at_first, tile, &Legend::value_type::second) == 0;
        if (at_first.contains(symbol) && at_first.at(symbol) != tile && !is_rename) {
            respell(side, symbol, symbol_that_none_has(maps));
        }
    }
    for (const auto& [symbol, tile] : legend_of(side)) {
        for (const auto& [former, same] : at_first) {
            if (same == tile && !at_first.contains(symbol) && meaning_in(side, former) == nullptr) {
                respell(side, symbol, former);
                break;
            }
        }
    }
}

struct MergedRows {
    /// The two differ only in cells that each side painted in its own way.
    Value with_mine;
    Value with_theirs;
};

/// None unless all three have the same shape.
std::optional<MergedRows> merged_rows(const Value& start, const Value& mine, const Value& theirs) {
    const auto before = symbol_rows(start);
    auto with_mine = symbol_rows(mine);
    auto with_theirs = symbol_rows(theirs);
    if (before.empty() || !have_one_shape(before, with_mine) || !have_one_shape(before, with_theirs)) {
        return std::nullopt;
    }
    for (std::size_t y = 0; y < before.size(); ++y) {
        for (std::size_t x = 0; x < before[y].size(); ++x) {
            auto& my_symbol = with_mine[y][x];
            auto& their_symbol = with_theirs[y][x];
            if (my_symbol == before[y][x]) {
                my_symbol = their_symbol;
                continue;
            }
            const auto* my_tile = meaning_in(mine, my_symbol);
            const auto* their_tile = meaning_in(theirs, their_symbol);
            if (their_symbol == before[y][x] ||
                (my_tile != nullptr && their_tile != nullptr && *my_tile == *their_tile)) {
                their_symbol = my_symbol;
            }
        }
    }
    return MergedRows{as_written_rows(with_mine), as_written_rows(with_theirs)};
}

/// One side may have dropped a tile from its legend that the other has since painted with.
void keep_tiles_in_use(const MapVersions& maps, const Value& painter, Value& other) {
    const auto rows = symbol_rows(painter);
    if (const auto* legend = other.find("legend");
        rows == symbol_rows(maps.start) || (legend != nullptr && legend->object() == nullptr)) {
        return;
    }
    for (const auto& [symbol, tile] : legend_of(maps.start)) {
        const auto has_it = [wanted = symbol](const std::u32string& row) {
            return row.find(wanted) != std::u32string::npos;
        };
        if (meaning_in(other, symbol) == nullptr && meaning_in(painter, symbol) != nullptr &&
            std::ranges::any_of(rows, has_it)) {
            other["legend"][to_utf8(symbol)] = tile;
        }
    }
}

} // namespace

MapVersions with_cells_merged(MapVersions maps) {
    spell_as_at_the_start(maps, maps.mine);
    spell_as_at_the_start(maps, maps.theirs);
    for (const auto& [symbol, tile] : legend_of(maps.theirs)) {
        if (const auto* my_tile = meaning_in(maps.mine, symbol);
            my_tile != nullptr && *my_tile != tile && meaning_in(maps.start, symbol) == nullptr) {
            respell(maps.theirs, symbol, symbol_that_none_has(maps));
        }
    }
    if (const auto rows = merged_rows(maps.start, maps.mine, maps.theirs)) {
        maps.mine["rows"] = rows->with_mine;
        maps.theirs["rows"] = rows->with_theirs;
        // Whatever still differs is then in dispute.
        maps.start["rows"] = Value();
    }
    keep_tiles_in_use(maps, maps.mine, maps.theirs);
    keep_tiles_in_use(maps, maps.theirs, maps.mine);
    return maps;
}

} // namespace creel
