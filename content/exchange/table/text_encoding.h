#pragma once

#include "content/exchange/table/sheet.h"

namespace creel {

/// UTF-8, UTF-16, UTF-32 or Windows-1252 as UTF-8, without a BOM and with LF for every line ending.
/// An encoding that is in doubt adds a warning to the workbook.
Result<std::string> decoded_text(std::string_view bytes, Workbook& book);

} // namespace creel
