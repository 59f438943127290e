#pragma once

#include "content/exchange/table/table_import.h"

#include <QTableView>

namespace creel {

class SheetModel;

/// The sheet that is being imported, with its bad cells marked. Any cell can be typed over.
class CellView : public QTableView {
    Q_OBJECT

public:
    CellView();

    /// A null workbook empties it.
    void show_sheet(std::shared_ptr<const Workbook> book, const TableImport& imported);
    /// Selects the first bad cell of that line, or else its first cell.
    void point_at(int line);
    /// The selected cell, as the start of a replacement. It has no target outside the imported columns.
    Replacement selected_text() const;

Q_SIGNALS:
    void mended(int line, std::size_t column, const QString& text);

private:
    SheetModel* model_;
};

} // namespace creel
