#pragma once

#include "content/exchange/table/layout/table_layout.h"

namespace creel {

// Tells the rows that are no records from those that are.

enum class HeaderRow : std::uint8_t { none, repeated, of_another_table };

/// `header_cells` is how many cells of the layout's own header hold something.
HeaderRow header_in(const std::vector<SheetCell>& cells, const TableLayout& layout, std::size_t header_cells,
                    const ProjectKind& kind);

/// A line that is drawn with dashes.
bool is_ruler(const std::vector<SheetCell>& cells);

/// Whether any cell has a digit that is no part of a unit.
bool has_figures(const std::vector<SheetCell>& cells);

/// `Min`, `to` or `Max (m)`.
bool is_end_word(const QString& text);

// For a row under the header. `above` has the column of each cell.

bool repeats_headings(const std::vector<SheetCell>& cells, const std::vector<const SheetColumn*>& above);
/// `string, int, float`.
bool is_row_of_types(const std::vector<SheetCell>& cells, const std::vector<const SheetColumn*>& above);
/// `-, kg, $`: no name, and words where numbers should be.
bool is_row_of_units(const std::vector<SheetCell>& cells, const std::vector<const SheetColumn*>& above);

enum class NoteLook : std::uint8_t {
    none,
    /// A comment, a source or the totals.
    note,
    /// A note if no record follows it, and otherwise in doubt.
    footnote,
    /// A lone name, which may be a record or a heading over some.
    heading,
    /// `Note` or `Total weight` with something beside it, which may still be a record.
    label
};

/// Whether a formula in the row sums up its column.
bool has_total(const std::vector<SheetCell>& cells);

/// Of a row that starts with this text, and has so many cells. Give 0 where their number says nothing.
NoteLook note_look(const QString& first, std::size_t cells, bool has_name);

} // namespace creel
