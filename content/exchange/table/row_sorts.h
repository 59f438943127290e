#pragma once

#include "content/exchange/table/table_layout.h"

namespace creel {

// Tells the rows that are no records from those that are.

enum class HeaderRow : std::uint8_t { none, repeated, of_another_table };

/// `header_cells` is how many cells of the layout's own header hold something.
HeaderRow header_in(const std::vector<SheetCell>& cells, const TableLayout& layout, std::size_t header_cells,
                    const Kind& kind);

/// A line that is drawn with dashes.
bool is_ruler(const std::vector<SheetCell>& cells);

/// Whether a row that starts with this text is a remark, or the totals. `is_alone` if the row has nothing
/// else.
bool reads_like_note(const QString& first, bool is_alone, bool has_name);

} // namespace creel
