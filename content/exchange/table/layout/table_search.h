#pragma once

#include "content/exchange/table/formats/sheet.h"
#include "content/exchange/table/import_options.h"

namespace creel {

/// Where a kind's table starts in a workbook.
struct TableStart {
    std::size_t sheet = 0;
    bool is_sheet_in_doubt = false;
    /// The header, or the first record of a table that has none.
    std::size_t row = 0;
    /// About other sheets and tables that might be meant.
    Findings findings;
};

TableStart find_table(const Workbook& book, const ProjectKind& kind, const ImportOptions& options);

/// How many different columns of the kind a row's cells name.
std::size_t headings_in(const std::vector<SheetCell>& row, const ProjectKind& kind);

/// Whether they differ only in case, spaces and punctuation.
bool same_heading(const QString& first, const QString& second);

Message second_table();

} // namespace creel
