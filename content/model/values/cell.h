#pragma once

#include <compare>

namespace creel {

/// A place on a grid, written `[x, y]` from the top left.
struct Cell {
    int x = 0;
    int y = 0;

    Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    auto operator<=>(const Cell&) const = default;
};

} // namespace creel
