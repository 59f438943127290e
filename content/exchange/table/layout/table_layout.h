#pragma once

#include "content/exchange/table/cells/quantity.h"
#include "content/exchange/table/layout/table_search.h"

namespace creel {

/// A column of a sheet that has a heading or a value.
struct SheetColumn {
    std::size_t place = 0;
    QString heading;
    /// Its first value.
    QString example;
    /// Null if it is not imported.
    const TableColumn* target = nullptr;
    NumberStyle style;
    /// Whether it holds the rest of the text to its left.
    bool continues = false;
    /// Set for a column that is not in the sheet, and has this value in every row.
    std::optional<QString> fixed_value;

    /// Of its bare numbers in a metric project, where nothing names a unit.
    Phrase assumed_unit;

    /// `C (Weight)`.
    std::string title() const;
};

/// Where the table is in a workbook, and what its columns mean.
struct TableLayout {
    std::size_t sheet = 0;
    bool is_sheet_in_doubt = false;
    /// 0 for a table without one.
    std::size_t header_row = 0;
    std::size_t first_row = 0;
    /// By place. Those with a fixed value come last.
    std::vector<SheetColumn> columns;
    /// An error here stops the whole import.
    Findings findings;
    /// In order, the places of the columns that the user neither mapped nor skipped.
    std::vector<std::size_t> unread;

    /// Which of the columns a cell below the header is in.
    std::size_t position_of(const SheetCell& cell) const;
};

/// The first that gives the field at this path, or null.
const SheetColumn* column_for(const Path& path, std::span<const SheetColumn> columns);

TableLayout lay_out_table(const Workbook& book, const ProjectKind& kind, const ImportOptions& options);

} // namespace creel
