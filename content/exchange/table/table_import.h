#pragma once

#include "content/exchange/table/layout/table_layout.h"
#include "content/model/support/progress.h"

namespace creel {

struct TableImport {
    TableLayout layout;
    /// What the rows without an error do, in their order. Apply it only if nothing blocks.
    Edit edit;
    /// Errors first, then by line. With `skip_bad_rows`, a row's errors are warnings.
    Findings findings;
    /// The errors that are about one cell, by its line and its column.
    std::map<std::pair<int, std::size_t>, Message> bad_cells;
    std::size_t added = 0;
    std::size_t changed = 0;
    std::size_t unchanged = 0;
    std::size_t bad_rows = 0;

    bool is_blocked() const { return any_blocks(findings); }
};

/// Works out what a table adds and changes. It fails only when it is cancelled.
Result<TableImport> import_table(const Snapshot& content, const Kind& kind, const Workbook& book,
                                 const ImportOptions& options = {}, const Progress& progress = {});

} // namespace creel
