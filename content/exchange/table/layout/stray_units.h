#pragma once

#include "content/exchange/table/layout/table_layout.h"

namespace creel {

struct UnitDoubt {
    /// Of the first cell that is in doubt.
    int line = 0;
    const SheetColumn* column = nullptr;
    Message message;
};

/// The doubts about numbers that have no unit, while a title, a note, another column or another cell of
/// theirs names one, and about columns with several currencies.
std::vector<UnitDoubt> stray_units(const Workbook& book, const TableLayout& layout);

} // namespace creel
