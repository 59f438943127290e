#pragma once

#include "content/model/edit/record_edits.h"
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

/// Tab-separated text, spelled as in an export, and so the same in every locale.
std::unique_ptr<QMimeData> copy_cells(const TableModel& model, const QModelIndexList& cells);
/// Whether `copy_cells` made it, so that its first row is no header.
bool holds_cells(const QMimeData* copied);

/// One value goes into every selected cell, and a block into a selection of its own shape. Any other block
/// starts at the first cell, and fills the columns that are shown. A cell that shows the value already is
/// left alone. It is refused whole if a cell makes no sense for its column, or if there is no room for the
/// block. With no `decimal_mark`, the block's numbers decide.
tl::expected<CellEdit, Message> paste_cells(const TableModel& model, const QModelIndexList& cells,
                                            const std::vector<int>& shown_columns, const QString& text,
                                            char decimal_mark = 0);

} // namespace creel
