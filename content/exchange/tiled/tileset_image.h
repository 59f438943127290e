#pragma once

#include "content/model/record.h"

namespace creel::tiled {

inline constexpr int sheet_tile_pixels = 32;
inline constexpr int sheet_columns = 8;

constexpr int sheet_rows(std::size_t tiles) {
    return (static_cast<int>(tiles) + sheet_columns - 1) / sheet_columns;
}

/// A PNG with a square for each `tiles` record, in a colour of its own and with its id written on it, and an
/// arrow if it flows. A null one leaves its square black.
std::string tile_sheet(std::span<const RecordPtr> tiles);

/// Whether it is such a PNG, on which nobody has painted since.
bool is_tile_sheet(std::string_view png);

} // namespace creel::tiled
