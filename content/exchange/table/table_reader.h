#pragma once

#include "content/exchange/table/sheet.h"

namespace creel {

/// CSV, TSV, xlsx, Markdown or the clipboard's text, told apart by the bytes. `file` is only for findings.
Result<Workbook> read_table(std::string_view bytes, const QString& file);

Result<Workbook> read_table_file(const QString& path);

} // namespace creel
