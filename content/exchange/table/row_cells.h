#pragma once

#include "content/exchange/table/layout/table_layout.h"

namespace creel {

/// A row's text under one of the layout's columns.
struct RowCell {
    QString text;
    CellType type = CellType::text;
    /// The row ends before this column, which then leaves its field alone.
    bool is_absent = false;
};

/// One for each of the layout's columns, with the fixed values and the replacements put in.
std::vector<RowCell> row_cells(const TableSheet& sheet, std::size_t row, const TableLayout& layout,
                               std::span<const Replacement> replacements);

/// What a cell says once the replacements for its column are made: of the whole text, or of a list's items.
RowCell replaced(RowCell cell, const TableColumn& target, std::span<const Replacement> replacements);

} // namespace creel
