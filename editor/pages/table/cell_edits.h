#pragma once

#include "content/model/record_edits.h"
#include "editor/pages/table/table_model.h"

#include <QMimeData>

namespace creel {

struct CellEdit {
    std::vector<Assignment> assignments;
    /// Its %1 is their number.
    Phrase label;
};

/// One undo step. That of many cells is worked out on another thread, and so is made a moment later.
void apply_cells(QWidget& view, Document& document, CellEdit edit);

// What a spreadsheet does to selected cells. Each gives one edit, and passes over cells that cannot be
// edited.

/// None resets them.
CellEdit set_cells(const TableModel& model, const QModelIndexList& cells, const std::optional<Value>& value);
/// Copies each column's topmost cell into the others, or a lone cell from the one above it.
CellEdit fill_down(const TableModel& model, const QModelIndexList& cells);
CellEdit scale_cells(const TableModel& model, const QModelIndexList& cells, double factor);

/// Tab-separated text for other programs, and the exact values for `paste_cells`.
std::unique_ptr<QMimeData> copy_cells(const TableModel& model, const QModelIndexList& cells);
bool holds_cells(const QMimeData* copied);
/// One value goes into every selected cell; a block starts at the first, and fills the columns that are
/// shown.
CellEdit paste_cells(const TableModel& model, const QModelIndexList& cells,
                     const std::vector<int>& shown_columns, const QMimeData& copied);

/// The same for a block of cells from a spreadsheet. It is refused whole if a cell makes no sense for its
/// column, or if it has more rows or columns than there is room for.
tl::expected<CellEdit, Message> paste_block(const TableModel& model, const QModelIndexList& cells,
                                            const std::vector<int>& shown_columns, const QString& text);

} // namespace creel
