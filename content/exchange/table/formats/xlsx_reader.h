#pragma once

#include "content/exchange/table/formats/sheet.h"

namespace creel {

/// Adds each worksheet. A formula gives the value that was saved with it, unless the file calls that stale.
Result<> read_xlsx(std::string_view bytes, Workbook& book);

} // namespace creel
