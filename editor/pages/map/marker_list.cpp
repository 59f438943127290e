#include "editor/pages/map/marker_list.h"

#include "editor/pages/map/map_canvas.h"
#include "editor/pages/map/map_marks.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>

namespace creel {

MarkerList::MarkerList(Document& document, MapCanvas& canvas, QWidget& page)
    : document_(document), canvas_(canvas), list_(new QListWidget),
      earlier_(local_action(&page, "arrow-up", tr("Unlock this block point earlier"), Qt::ALT | Qt::Key_Up,
                            [this] { move_point(-1); })),
      later_(local_action(&page, "arrow-down", tr("Unlock this block point later"), Qt::ALT | Qt::Key_Down,
                          [this] { move_point(1); })),
      remove_(local_action(&page, "x-lg", tr("Remove this block point"), QKeySequence::Delete,
                           [this] { move_point(std::nullopt); })) {
    list_->setObjectName("markers");
    list_->setAccessibleName(tr("Markers"));
    list_->setIconSize({17, 17});
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(50);
    auto* add = local_action(this, "plus-lg", tr("Add block points"), {}, [&canvas] {
        canvas.set_tool(Tool::block_point);
        canvas.setFocus();
    });
    list_->addActions({add, earlier_, later_, remove_});
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(heading_row(tr("Markers"), {earlier_, later_, remove_, add}));
    column->addWidget(list_);

    connect(list_, &QListWidget::currentRowChanged, this, &MarkerList::choose);
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& row) { choose(row.row()); });
    connect(&canvas, &MapCanvas::choice_changed, this, &MarkerList::refresh);
}

void MarkerList::refresh() {
    const QSignalBlocker quiet(list_);
    const auto& markers = canvas_.scene().markers;
    while (list_->count() > std::ssize(markers)) {
        const std::unique_ptr<QListWidgetItem> surplus(list_->takeItem(list_->count() - 1));
    }
    for (int row = 0; const auto& marker : markers) {
        auto* item =
            row < list_->count() ? list_->item(row) : new QListWidgetItem(marker_icon(marker), {}, list_);
        item->setText(
            QStringLiteral("%1  [%2, %3]").arg(marker.name()).arg(marker.cell.x).arg(marker.cell.y));
        item->setToolTip(plain_tooltip(translated(field_at(canvas_.owner()->table(), marker.field())->help)));
        ++row;
    }
    const auto selected = canvas_.marker();
    list_->setCurrentRow(selected && !paints(canvas_.tool()) ? static_cast<int>(*selected) : -1);
    const auto* point = selected_point();
    earlier_->setEnabled(point != nullptr && point->point > 0);
    later_->setEnabled(point != nullptr && point != &markers.back());
    remove_->setEnabled(point != nullptr);
}

void MarkerList::choose(int row) {
    if (row >= 0) {
        canvas_.set_tool(Tool::mover);
        canvas_.select_marker(static_cast<std::size_t>(row));
        canvas_.point_at(canvas_.scene().markers.at(static_cast<std::size_t>(row)).cell);
    }
}

const Marker* MarkerList::selected_point() const {
    const auto row = list_->currentRow();
    const auto* marker = row >= 0 ? &canvas_.scene().markers.at(static_cast<std::size_t>(row)) : nullptr;
    return marker != nullptr && marker->type == Marker::Type::block_point ? marker : nullptr;
}

void MarkerList::move_point(std::optional<int> offset) {
    const auto marker = *selected_point();
    const auto row = list_->currentRow();
    const auto owner = canvas_.owner();
    if (!offset) {
        document_.apply({owner->key(), marker.field(), std::nullopt});
        return;
    }
    auto points = *value_at(owner->written(), marker.field().parent())->list();
    const auto place = points.begin() + static_cast<std::ptrdiff_t>(marker.point);
    std::iter_swap(place, place + *offset);
    document_.apply({owner->key(), marker.field().parent(), points});
    canvas_.select_marker(row + *offset);
}

} // namespace creel
