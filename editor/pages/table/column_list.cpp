#include "editor/pages/table/column_list.h"

#include "editor/pages/table/change_model.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QWheelEvent>

namespace creel {
namespace {

constexpr int target_section = 2;

/// The wheel scrolls the list, and changes no mapping on its way.
class TargetBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

ColumnList::ColumnList() {
    setHeaderLabels({tr("Column"), tr("First value"), tr("Field")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    const auto letter = fontMetrics().horizontalAdvance('n');
    header()->resizeSection(0, letter * 17);
    header()->resizeSection(1, letter * 13);
}

void ColumnList::show_columns(const ProjectKind& kind, std::vector<SheetColumn> columns) {
    std::erase_if(columns, [](const SheetColumn& column) { return column.fixed_value.has_value(); });
    QStringList shown;
    for (const auto& column : columns) {
        shown << to_qt(column.title()) + column.example;
    }
    if (fields_ != kind.fields || shown != shown_) {
        fields_ = kind.fields;
        choices_ = table_columns(kind);
        shown_ = shown;
        rebuild(columns);
    }
    for (int row = 0; const auto& column : columns) {
        auto* item = topLevelItem(row++);
        auto* box = qobject_cast<QComboBox*>(itemWidget(item, target_section));
        box->setCurrentIndex(column.target != nullptr ? static_cast<int>(column.target - choices_.data()) + 1
                                                      : 0);
        box->setToolTip(plain_tooltip(box->currentText()));
        item->setData(0, Qt::ForegroundRole, column.target != nullptr ? QVariant() : muted_colour());
    }
}

void ColumnList::rebuild(const std::vector<SheetColumn>& columns) {
    clear();
    QStringList labels{tr("(not imported)")};
    for (const auto& target : choices_) {
        labels << column_label(*fields_, target);
    }
    targets_.setStringList(labels);
    for (const auto& column : columns) {
        const auto letters = to_qt(column_letters(column.place));
        auto* item = new QTreeWidgetItem(
            this, {letters + "  " + column.heading.left(200).simplified(), column.example});
        item->setToolTip(0, plain_tooltip(item->text(0)));
        item->setToolTip(1, plain_tooltip(column.example));
        item->setForeground(1, muted_colour());
        auto* box = new TargetBox;
        box->setObjectName("column_" + letters);
        box->setAccessibleName(item->text(0));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setModel(&targets_);
        box->setEnabled(!column.continues);
        connect(box, &QComboBox::activated, this, [this, place = column.place](int index) {
            Q_EMIT chosen(place, index > 0 ? &choices_[static_cast<std::size_t>(index) - 1] : nullptr);
        });
        item->setSizeHint(target_section, {0, box->sizeHint().height() + 2});
        setItemWidget(item, target_section, box);
    }
}

} // namespace creel
