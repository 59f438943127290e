#pragma once

#include "content/exchange/table/formats/sheet.h"

namespace creel {

/// CSV, TSV, xlsx, Markdown or the clipboard's text, told apart by the bytes. `file` is only for findings.
/// `encoding` is for text that has no BOM and is not UTF-8.
Result<Workbook> read_table(std::string_view bytes, const QString& file, const std::string& encoding = {});

Result<Workbook> read_table_file(const QString& path, const std::string& encoding = {});

/// Whether `read_table` takes them for a workbook, and not for text.
bool is_workbook(std::string_view bytes);

} // namespace creel
