#include "editor/widgets/figure_list.h"

#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <cmath>

namespace creel {
namespace {

constexpr int share_role = Qt::UserRole + 1;

class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        QRectF bar = option.rect.adjusted(0, 2, 0, -2);
        bar.setWidth(bar.width() * cell.data(share_role).toDouble());
        painter->fillRect(bar, with_alpha(series_colour(0), 90));
        QStyledItemDelegate::paint(painter, option, cell);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& cell) const override {
        return QStyledItemDelegate::sizeHint(option, cell) + QSize(6, 5);
    }
};

} // namespace

FigureList::FigureList(const QString& name, const QStringList& columns) {
    setObjectName(name);
    setAccessibleName(columns.front());
    setHeaderLabels(columns);
    for (int column = 1; column < columns.size(); ++column) {
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setItemDelegate(new BarDelegate(this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

QTreeWidgetItem* FigureList::add_row(const QStringList& cells, double share) {
    auto* row = new QTreeWidgetItem(this);
    for (int column = 0; column < cells.size(); ++column) {
        row->setText(column, cells[column].simplified());
        row->setTextAlignment(column, (column > 0 ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    }
    row->setToolTip(0, plain_tooltip(cells.front()));
    row->setData(0, share_role, share);
    return row;
}

void FigureList::show_change(QTreeWidgetItem& row, int column, Metric metric, const Estimate& before,
                             const Estimate& after) {
    const auto change = after.value - before.value;
    const bool is_clear = std::abs(change) > std::hypot(before.margin(), after.margin());
    row.setText(column, change == 0
                            ? "="
                            : (change > 0 ? "▲ " : "▼ ") + to_qt(figure_text(metric, std::abs(change))));
    row.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    row.setForeground(column, is_clear ? severity_colour(Severity::warning) : muted_colour());
    row.setToolTip(column,
                   is_clear ? tr("More than chance would explain") : tr("Within what chance would explain"));
}

} // namespace creel
