#pragma once

#include "content/model/kinds/tile_map.h"

namespace creel {

/// A map's rows and legend as a rectangle of cells. It takes any map, however faulty.
class Grid {
public:
    /// The symbol of a cell that a short row lacks.
    static constexpr char32_t hole = 0;

    Grid() = default;
    /// Of holes.
    Grid(int width, int height);
    /// As wide as the longest row, and cut to the limit for a map.
    explicit Grid(const TileMap& map);

    int width() const { return width_; }
    int height() const { return height_; }
    /// Whether the map was past the limit, so that writing the grid back would lose cells.
    bool was_cut() const { return was_cut_; }
    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
    }
    /// Row by row.
    const std::u32string& symbols() const { return symbols_; }
    Cell cell_at(std::size_t index) const;
    char32_t symbol(Cell cell) const { return symbols_[index_of(cell)]; }
    /// Empty for a symbol that the legend lacks.
    std::string_view tile_of(char32_t symbol) const;
    std::string_view tile(Cell cell) const { return tile_of(symbol(cell)); }
    const std::map<char32_t, std::string>& legend() const { return legend_; }
    /// Row by row.
    std::optional<Cell> find(char32_t symbol) const;

    /// Adds the tile to the legend if it is new there. A cell off the map is passed over.
    void paint(Cell cell, std::string_view tile);
    /// With the cells moved by `offset`, and `tile` on the new ones and on holes.
    Grid resized(int width, int height, Cell offset, std::string_view tile) const;
    /// Sets `rows` in a map's fields, and adds to its `legend`.
    void write_to(Value& map) const;

    bool operator==(const Grid&) const = default;

private:
    std::size_t index_of(Cell cell) const {
        return (static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width_)) +
               static_cast<std::size_t>(cell.x);
    }
    char32_t symbol_for(std::string_view tile);

    int width_ = 0;
    int height_ = 0;
    bool was_cut_ = false;
    std::u32string symbols_;
    std::map<char32_t, std::string> legend_;
};

} // namespace creel
