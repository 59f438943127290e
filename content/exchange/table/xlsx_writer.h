#pragma once

#include "content/exchange/table/sheet.h"

namespace creel {

/// Ends the heading of a column that holds what did not fit in the cell to its left.
inline constexpr std::string_view continued_mark = " (continued)";

/// One sheet, whose first row is the header. Text is typed as text, so nothing in it is run.
Result<std::string> write_xlsx(const TextRows& rows, const std::string& sheet_name);

} // namespace creel
