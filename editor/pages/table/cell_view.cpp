#include "editor/pages/table/cell_view.h"

#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QHeaderView>

#include <algorithm>

namespace creel {

class SheetModel : public QAbstractTableModel {
public:
    explicit SheetModel(CellView& view) : QAbstractTableModel(&view), view_(view) {}

    /// Whether the rows or the columns are others now. If not, the selection and an open cell stay.
    bool show(std::shared_ptr<const Workbook> book, const TableImport& imported) {
        const auto* sheet = book ? &book->sheets[imported.layout.sheet] : nullptr;
        const auto rows = sheet != nullptr ? sheet->row_count() : 0;
        std::size_t columns = 0;
        for (std::size_t row = 0; row < std::min(rows, imported.layout.first_row); ++row) {
            columns = std::max(columns, sheet->row(row).back().column + 1);
        }
        for (const auto& column : imported.layout.columns) {
            columns = std::max(columns, column.fixed_value ? 0 : column.place + 1);
        }
        const bool is_other = rows != rows_ || columns != columns_ || layout_.sheet != imported.layout.sheet;
        if (is_other) {
            beginResetModel();
        }
        book_ = std::move(book);
        layout_ = imported.layout;
        bad_cells_ = imported.bad_cells;
        rows_ = rows;
        columns_ = columns;
        if (is_other) {
            endResetModel();
        }
        return is_other;
    }

    QModelIndex index_on(int line) const {
        int row = 0;
        while (row < rowCount() && line_of(row) < line) {
            ++row;
        }
        const auto bad = bad_cells_.lower_bound({line, 0});
        return index(row, bad != bad_cells_.end() && bad->first.first == line
                              ? static_cast<int>(bad->first.second)
                              : 0);
    }

    Replacement replacement_at(const QModelIndex& cell) const {
        const auto column = std::ranges::find(layout_.columns, place_of(cell), &SheetColumn::place);
        return cell.isValid() && column != layout_.columns.end()
                   ? Replacement{column->target, text_of(cell).trimmed()}
                   : Replacement();
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_);
    }

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_);
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        constexpr qsizetype longest_shown = 1000;
        const auto bad = bad_cells_.find({line_of(cell.row()), place_of(cell)});
        const bool is_bad = bad != bad_cells_.end();
        switch (role) {
        case Qt::DisplayRole:
            return text_of(cell).left(longest_shown).simplified();
        case Qt::EditRole:
            return text_of(cell);
        case Qt::ToolTipRole:
            return plain_tooltip(is_bad ? translated(bad->second) : text_of(cell).left(longest_shown));
        case Qt::BackgroundRole:
            return is_bad ? with_alpha(severity_colour(Severity::error), 60) : QVariant();
        case Qt::ForegroundRole:
            return std::cmp_less(cell.row(), layout_.first_row) ? muted_colour() : QVariant();
        default:
            return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || section < 0) {
            return {};
        }
        if (orientation == Qt::Horizontal) {
            return to_qt(column_letters(static_cast<std::size_t>(section)));
        }
        return section < rowCount() ? QString::number(line_of(section)) : QString();
    }

    Qt::ItemFlags flags(const QModelIndex& cell) const override {
        // A QLineEdit would cut off the rest.
        constexpr qsizetype longest_edited = 32'767;
        return QAbstractTableModel::flags(cell).setFlag(
            Qt::ItemIsEditable, cell.isValid() && text_of(cell).size() <= longest_edited);
    }

    bool setData(const QModelIndex& cell, const QVariant& typed, int /*role*/) override {
        if (typed.toString() != text_of(cell)) {
            Q_EMIT view_.mended(line_of(cell.row()), place_of(cell), typed.toString());
        }
        return true;
    }

private:
    static std::size_t place_of(const QModelIndex& cell) { return static_cast<std::size_t>(cell.column()); }
    const TableSheet& sheet() const { return book_->sheets[layout_.sheet]; }
    int line_of(int row) const { return sheet().line(static_cast<std::size_t>(row)); }

    QString text_of(const QModelIndex& cell) const {
        const auto cells = sheet().row(static_cast<std::size_t>(cell.row()));
        const auto found = std::ranges::find(cells, place_of(cell), &SheetCell::column);
        return found != cells.end() ? to_qt(found->text) : QString();
    }

    CellView& view_;
    std::shared_ptr<const Workbook> book_;
    TableLayout layout_;
    std::map<std::pair<int, std::size_t>, Message> bad_cells_;
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
};

CellView::CellView() : model_(new SheetModel(*this)) {
    setObjectName("sheet_cells");
    setModel(model_);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance('n') * 16);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
}

void CellView::show_sheet(std::shared_ptr<const Workbook> book, const TableImport& imported) {
    if (model_->show(std::move(book), imported) && !imported.bad_cells.empty()) {
        point_at(imported.bad_cells.begin()->first.first);
    }
    viewport()->update();
}

void CellView::point_at(int line) {
    setCurrentIndex(model_->index_on(line));
    scrollTo(currentIndex());
}

Replacement CellView::selected_text() const {
    return model_->replacement_at(currentIndex());
}

} // namespace creel
