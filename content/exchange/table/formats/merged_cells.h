#pragma once

#include "content/exchange/table/formats/sheet.h"

namespace creel {

/// Lines from 1 and columns from 0, with both ends included.
struct MergedRange {
    int top = 0;
    int bottom = 0;
    std::size_t left = 0;
    std::size_t right = 0;
};

/// Gives each cell of a range in the workbook's last sheet the value that the range shows. A range that is
/// all that its row holds is a title or a note, and stays one cell.
Result<> fill_merged_cells(Workbook& book, std::vector<MergedRange> ranges);

} // namespace creel
