#pragma once

#include "content/exchange/table/formats/sheet.h"

namespace creel {

/// One sheet, whose first row is the header. Text is typed as text, so nothing in it is run. A `digest`
/// is read back as `Workbook::digest`.
Result<std::string> write_xlsx(const TextRows& rows, const std::string& sheet_name,
                               const std::string& digest = {});

} // namespace creel
