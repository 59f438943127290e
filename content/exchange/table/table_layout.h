#pragma once

#include "content/exchange/table/columns.h"
#include "content/exchange/table/quantity.h"
#include "content/exchange/table/sheet.h"

#include <map>

namespace creel {

struct ImportOptions {
    /// By a column's place in the sheet: what it stands for, or null to skip it.
    std::map<std::size_t, const TableColumn*> columns;
    /// The same by heading, as `--column` gives it.
    std::vector<std::pair<QString, const TableColumn*>> headings;
    /// Otherwise the one that suits the kind best.
    std::optional<std::size_t> sheet;
    /// `.` or `,`; otherwise the numbers decide.
    char decimal_mark = 0;
    bool skip_bad_rows = false;
};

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

    /// `C (Weight)`.
    std::string title() const;
};

/// Where the table is in a workbook, and what its columns mean.
struct TableLayout {
    std::size_t sheet = 0;
    std::size_t header_row = 0;
    std::size_t first_row = 0;
    std::vector<SheetColumn> columns;
    /// An error here stops the whole import.
    Findings findings;

    /// Which of the columns a cell below the header is in.
    std::size_t position_of(const SheetCell& cell) const;
};

TableLayout lay_out_table(const Workbook& book, const Kind& kind, const ImportOptions& options);

/// How many different columns of the kind a row's cells name.
std::size_t headings_in(const std::vector<SheetCell>& row, const Kind& kind);

} // namespace creel
