#pragma once

#include "content/model/values/cell.h"

#include <array>
#include <cstdint>

namespace creel {

enum class Step : std::uint8_t { north, east, south, west, stay };

inline constexpr std::array all_directions{Step::north, Step::east, Step::south, Step::west};

constexpr Cell offset_of(Step step) {
    constexpr std::array offsets{Cell{0, -1}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, 0}};
    return offsets[static_cast<std::size_t>(step)];
}

} // namespace creel
