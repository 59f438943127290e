#pragma once

#include "content/exchange/table/formats/sheet.h"

namespace creel {

/// Adds a sheet for each table in the text, if it has any. Neighbours with the same header are one table.
Result<> read_markdown_tables(std::string_view text, Workbook& book);

} // namespace creel
