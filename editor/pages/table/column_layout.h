#pragma once

#include "editor/pages/table/table_model.h"

#include <optional>
#include <set>

class QTableView;

namespace creel {

/// Which columns of the table are shown, and how wide they are.
class ColumnLayout {
public:
    ColumnLayout(QTableView* view, const TableModel* model) : view_(view), model_(model) {}

    /// Makes the next `fit` start afresh, as for another kind.
    void forget_widths() { fitted_rows_.reset(); }
    /// `rows` counts the kind's records, shown or not.
    void fit(std::size_t rows);
    /// An edit may bring a value that is wider than its column.
    void widen_for(int row);
    void hide(int column);
    /// They come back at the next `fit`.
    void forget_hidden();

private:
    QTableView* view_;
    const TableModel* model_;
    /// How many records there were when the columns were last fitted to this kind.
    std::optional<std::size_t> fitted_rows_;
    std::set<const Field*> hidden_fields_;
};

} // namespace creel
