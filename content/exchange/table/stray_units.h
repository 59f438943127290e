#pragma once

#include "content/exchange/table/table_layout.h"

namespace creel {

/// The doubts about numbers that have no unit, while a title, a footnote, another column or another cell of
/// theirs names one. `unread` has, in order, the places of the columns that the user neither mapped nor
/// skipped.
std::vector<Message> stray_units(const TableSheet& sheet, const TableLayout& layout,
                                 const std::vector<std::size_t>& unread);

} // namespace creel
