#pragma once

#include "content/exchange/table/formats/sheet.h"

namespace creel {

/// CSV and its kin, with the separator that a `sep=` line names or that the rows suggest. Lines end in LF.
Result<TableSheet> read_delimited(std::string_view text, const QString& file);

/// Cells as a spreadsheet puts them on the clipboard, with the empty ones.
Result<std::vector<std::vector<std::string>>> read_cell_block(std::string_view text);

/// Text that a spreadsheet would run as a formula gets an apostrophe, which reading takes off again.
std::string write_delimited(const TextRows& rows, char separator, std::string_view line_end);

} // namespace creel
