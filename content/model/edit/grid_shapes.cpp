#include "content/model/edit/grid_shapes.h"

#include <algorithm>
#include <cstdlib>

namespace creel {
namespace {

template <class Source>
Grid rearranged(const Grid& grid, int width, int height, const Source& source_of) {
    Grid result(width, height);
    for (std::size_t index = 0; index < result.symbols().size(); ++index) {
        const auto cell = result.cell_at(index);
        result.paint(cell, grid.tile(source_of(cell)));
    }
    return result;
}

} // namespace

std::vector<Cell> line_between(Cell from, Cell to) {
    const Cell span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    std::vector<Cell> cells{from};
    for (Cell done; done != span;) {
        const bool across = done.y == span.y ||
                            (done.x < span.x && ((2 * done.x) + 1) * span.y < ((2 * done.y) + 1) * span.x);
        ++(across ? done.x : done.y);
        cells.push_back(from + Cell{to.x < from.x ? -done.x : done.x, to.y < from.y ? -done.y : done.y});
    }
    return cells;
}

std::vector<Cell> rectangle_between(Cell from, Cell to) {
    std::vector<Cell> cells;
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

std::vector<Cell> region_around(const Grid& grid, Cell cell) {
    if (!grid.contains(cell)) {
        return {};
    }
    const auto tile = grid.tile(cell);
    std::vector<std::vector<bool>> seen(static_cast<std::size_t>(grid.height()),
                                        std::vector<bool>(static_cast<std::size_t>(grid.width())));
    std::vector<Cell> cells;
    const auto visit = [&](Cell next) {
        if (!grid.contains(next)) {
            return;
        }
        if (auto was_seen = seen[static_cast<std::size_t>(next.y)][static_cast<std::size_t>(next.x)];
            !was_seen && grid.tile(next) == tile) {
            was_seen = true;
            cells.push_back(next);
        }
    };
    visit(cell);
    for (std::size_t followed = 0; followed < cells.size();) {
        const auto from = cells[followed++];
        for (const auto step : {Cell{0, -1}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}}) {
            visit(from + step);
        }
    }
    return cells;
}

Grid cut_out(const Grid& grid, Cell from, Cell to) {
    const Cell first{std::max(0, std::min(from.x, to.x)), std::max(0, std::min(from.y, to.y))};
    const Cell past{std::min(grid.width(), std::max(from.x, to.x) + 1),
                    std::min(grid.height(), std::max(from.y, to.y) + 1)};
    if (past.x <= first.x || past.y <= first.y) {
        return {};
    }
    return rearranged(grid, past.x - first.x, past.y - first.y, [first](Cell cell) { return first + cell; });
}

Grid mirrored(const Grid& stamp, bool left_to_right) {
    return rearranged(stamp, stamp.width(), stamp.height(), [&](Cell cell) {
        return left_to_right ? Cell{stamp.width() - 1 - cell.x, cell.y}
                             : Cell{cell.x, stamp.height() - 1 - cell.y};
    });
}

Grid turned(const Grid& stamp) {
    return rearranged(stamp, stamp.height(), stamp.width(),
                      [&](Cell cell) { return Cell{cell.y, stamp.height() - 1 - cell.x}; });
}

void stamp_at(Grid& grid, const Grid& stamp, Cell cell) {
    const auto corner = cell - Cell{stamp.width() / 2, stamp.height() / 2};
    for (std::size_t index = 0; index < stamp.symbols().size(); ++index) {
        grid.paint(corner + stamp.cell_at(index), stamp.tile_of(stamp.symbols()[index]));
    }
}

void pave(Grid& grid, const Grid& stamp, std::span<const Cell> cells, Cell origin) {
    const auto wrapped = [](int position, int size) { return ((position % size) + size) % size; };
    for (const auto cell : stamp.symbols().empty() ? std::span<const Cell>() : cells) {
        grid.paint(cell, stamp.tile({wrapped(cell.x - origin.x, stamp.width()),
                                     wrapped(cell.y - origin.y, stamp.height())}));
    }
}

} // namespace creel
