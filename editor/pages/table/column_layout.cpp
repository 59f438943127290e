#include "editor/pages/table/column_layout.h"

#include <QHeaderView>
#include <QTableView>

#include <algorithm>
#include <utility>

namespace creel {

void ColumnLayout::fit(std::size_t rows) {
    // A few rows say little about the widths of those that come later.
    constexpr std::size_t enough_rows = 100;
    if (fitted_rows_ && *fitted_rows_ >= std::min(rows, enough_rows)) {
        return;
    }
    const bool only_widens = std::exchange(fitted_rows_, rows).has_value();
    const auto letter = view_->fontMetrics().horizontalAdvance('n');
    // Or every column would keep room for the arrow.
    view_->horizontalHeader()->setSortIndicatorShown(false);
    for (int column = 0; column < model_->columnCount(); ++column) {
        view_->showColumn(column);
        const auto least =
            std::max(only_widens ? view_->columnWidth(column) : 0, letter * (column == 0 ? 14 : 6));
        view_->resizeColumnToContents(column);
        view_->setColumnWidth(
            column, std::clamp(std::max(view_->columnWidth(column),
                                        view_->fontMetrics().horizontalAdvance(model_->longest_text(column)) +
                                            (2 * letter)) +
                                   letter,
                               least, std::max(least, letter * 30)));
        view_->setColumnHidden(column, hidden_fields_.contains(model_->column(column).field));
    }
    view_->horizontalHeader()->setSortIndicatorShown(true);
}

void ColumnLayout::widen_for(int row) {
    for (int column = 0; column < model_->columnCount(); ++column) {
        const auto wanted = std::min(view_->sizeHintForIndex(model_->index(row, column)).width() + 2,
                                     view_->fontMetrics().horizontalAdvance('n') * 30);
        if (!view_->isColumnHidden(column) && wanted > view_->columnWidth(column)) {
            view_->setColumnWidth(column, wanted);
        }
    }
}

void ColumnLayout::hide(int column) {
    hidden_fields_.insert(model_->column(column).field);
    view_->hideColumn(column);
}

void ColumnLayout::forget_hidden() {
    hidden_fields_.clear();
    forget_widths();
}

} // namespace creel
