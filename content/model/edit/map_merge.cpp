#include "content/model/edit/map_merge.h"

#include "content/model/json/path.h"
#include "content/model/support/symbols.h"

#include <algorithm>

namespace creel {
namespace {

using SymbolRows = std::vector<std::u32string>;

SymbolRows symbol_rows(const Value& map) {
    SymbolRows rows;
    const auto* written = map.find("rows");
    for (const auto& row :
         written != nullptr && written->list() != nullptr ? *written->list() : Value::List()) {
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

} // namespace

Value with_distinct_symbols(const Value& start, const Value& mine, Value theirs) {
    const auto* legend = theirs.find("legend");
    auto rows = symbol_rows(theirs);
    const auto entries = legend != nullptr && legend->object() != nullptr && !rows.empty() ? *legend->object()
                                                                                           : Value::Object();
    for (const auto& [key, tile] : entries) {
        const auto symbol = symbols_of(key).size() == 1 ? symbols_of(key).front() : U'\0';
        const auto* my_tile = meaning_in(mine, symbol);
        if (my_tile == nullptr || *my_tile == tile || meaning_in(start, symbol) != nullptr) {
            continue;
        }
        auto free = U'A';
        while (meaning_in(start, free) != nullptr || meaning_in(mine, free) != nullptr ||
               meaning_in(theirs, free) != nullptr) {
            free = free == U'Z' ? U'\u00C0' : static_cast<char32_t>(free + 1);
        }
        for (auto& row : rows) {
            std::ranges::replace(row, symbol, free);
        }
        theirs["legend"].erase(key);
        theirs["legend"][to_utf8(free)] = tile;
        theirs["rows"] = as_written_rows(rows);
    }
    return theirs;
}

std::optional<MergedRows> merged_rows(const Value& start, const Value& mine, const Value& theirs) {
    const auto before = symbol_rows(start);
    auto with_mine = symbol_rows(mine);
    auto with_theirs = symbol_rows(theirs);
    const auto has_the_shape = [&before](const SymbolRows& rows) {
        return std::ranges::equal(before, rows, {}, &std::u32string::size, &std::u32string::size);
    };
    if (before.empty() || !has_the_shape(with_mine) || !has_the_shape(with_theirs)) {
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

} // namespace creel
