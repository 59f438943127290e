#include "content/model/values/grid.h"

#include "content/model/limits.h"
#include "content/model/support/symbols.h"

#include <algorithm>
#include <array>
#include <utility>

namespace creel {

Grid::Grid(int width, int height) : width_(width), height_(height), symbols_(index_of({0, height}), hole) {}

Grid::Grid(const TileMap& map) {
    constexpr auto side = static_cast<std::size_t>(limits::map_side);
    std::vector<std::u32string> rows;
    std::size_t longest = 0;
    for (const auto& row : std::span(map.rows).first(std::min(side, map.rows.size()))) {
        longest = std::max(longest, rows.emplace_back(symbols_of(row)).size());
    }
    was_cut_ = longest > side || map.rows.size() > side;
    width_ = static_cast<int>(std::min(side, longest));
    height_ = static_cast<int>(rows.size());
    for (auto& row : rows) {
        row.resize(static_cast<std::size_t>(width_), hole);
        symbols_ += row;
    }
    for (const auto& [key, tile] : map.legend) {
        if (const auto symbols = symbols_of(key); symbols.size() == 1 && symbols.front() != hole) {
            legend_[symbols.front()] = tile;
        }
    }
}

Cell Grid::cell_at(std::size_t index) const {
    return {static_cast<int>(index) % width_, static_cast<int>(index) / width_};
}

std::string_view Grid::tile_of(char32_t symbol) const {
    const auto entry = legend_.find(symbol);
    return entry == legend_.end() ? std::string_view() : entry->second;
}

std::optional<Cell> Grid::find(char32_t symbol) const {
    const auto index = symbols_.find(symbol);
    return index == std::u32string::npos ? std::nullopt : std::optional(cell_at(index));
}

void Grid::paint(Cell cell, std::string_view tile) {
    if (contains(cell) && !tile.empty() && this->tile(cell) != tile) {
        symbols_[index_of(cell)] = symbol_for(tile);
    }
}

Grid Grid::resized(int width, int height, Cell offset, std::string_view tile) const {
    Grid result(width, height);
    result.legend_ = legend_;
    for (std::size_t index = 0; index < result.symbols_.size(); ++index) {
        const auto source = result.cell_at(index) - offset;
        result.symbols_[index] = contains(source) ? symbol(source) : hole;
    }
    if (!tile.empty() && result.find(hole)) {
        std::ranges::replace(result.symbols_, char32_t{hole}, result.symbol_for(tile));
    }
    return result;
}

void Grid::write_to(Value& map) const {
    Value::List rows;
    for (int y = 0; y < height_; ++y) {
        auto row = symbols_.substr(index_of({0, y}), static_cast<std::size_t>(width_));
        row.erase(row.find_last_not_of(hole) + 1);
        // A hole in the middle of a row can be written only as a character that stands for nothing.
        std::ranges::replace(row, char32_t{hole}, U'\uFFFD');
        rows.emplace_back(to_utf8(row));
    }
    map["rows"] = std::move(rows);
    for (const auto& [symbol, tile] : legend_) {
        map["legend"][to_utf8(symbol)] = tile;
    }
}

char32_t Grid::symbol_for(std::string_view tile) {
    for (const auto& [symbol, listed] : legend_) {
        if (listed == tile) {
            return symbol;
        }
    }
    const auto is_free = [this](char32_t symbol) { return !legend_.contains(symbol) && !find(symbol); };
    // A sign that looks like the tile, or else its initial, keeps the file readable.
    constexpr std::array<std::pair<std::string_view, char32_t>, 5> signs{
        {{"water", U'.'}, {"rock", U'#'}, {"weed", U'~'}, {"snag", U'x'}, {"branch", U'x'}}};
    std::u32string wanted;
    for (const auto& [word, sign] : signs) {
        wanted.append(tile.find(word) != std::string_view::npos ? 1 : 0, sign);
    }
    wanted += symbols_of(tile.substr(0, 1)) + symbols_of(tile.substr(tile.rfind('_') + 1)) +
              U"#~.+*=%@&oxzqjkvy0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const auto found = std::ranges::find_if(wanted, is_free);
    auto symbol = found != wanted.end() ? *found : U'\u00C0';
    while (!is_free(symbol)) {
        ++symbol;
    }
    legend_[symbol] = tile;
    return symbol;
}

} // namespace creel
