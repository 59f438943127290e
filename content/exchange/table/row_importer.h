#pragma once

#include "content/exchange/table/cells/cell_reader.h"
#include "content/exchange/table/row_cells.h"

namespace creel {

/// What is wrong with a row, or worth saying about it.
struct RowRemark {
    FindingCode code;
    Severity severity = Severity::error;
    /// Null when it is about the whole row.
    const SheetColumn* column = nullptr;
    Message message;
};

struct ImportedRow {
    /// Null if a remark is an error.
    RecordPtr record;
    std::vector<RowRemark> remarks;
};

/// The record after a row is written over it. `cells` has one for each column, and `before` may be null.
ImportedRow import_row(const RecordKey& key, const RecordPtr& before, std::span<const SheetColumn> columns,
                       std::span<const RowCell> cells, CellReader& reader);

/// Why a workbook's cell cannot be read as anything, if it cannot. It is worded to follow the cell's text.
std::optional<Message> fault_of_type(CellType type);

/// The whole sentence.
Message fault_of_cell(const RowCell& cell, const Message& fault);

} // namespace creel
