#include "editor/panels/record_tree_view.h"

#include <QMouseEvent>
#include <QScopedValueRollback>

namespace creel {

RecordTreeView::RecordTreeView(Document& document, TreeModel& model) : document_(document), model_(model) {
    setModel(&model);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragDrop);
    setDragDropOverwriteMode(true);
    setDefaultDropAction(Qt::CopyAction);
    // Not the current row: a view picks one by itself when it gains the focus.
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!is_pressed_) {
            tell_selection();
        }
    });
    connect(&model, &TreeModel::modelReset, this, [this] {
        expandAll();
        for (int kind = 0; kind < model_.rowCount({}); ++kind) {
            setRowHidden(kind, {}, model_.is_filtered() && model_.rowCount(model_.index(kind, 0, {})) == 0);
        }
        follow_selection();
    });
    connect(&document, &Document::selection_changed, this, &RecordTreeView::follow_selection);
}

void RecordTreeView::mousePressEvent(QMouseEvent* event) {
    is_pressed_ = event->button() == Qt::LeftButton;
    QTreeView::mousePressEvent(event);
}

void RecordTreeView::mouseReleaseEvent(QMouseEvent* event) {
    QTreeView::mouseReleaseEvent(event);
    if (std::exchange(is_pressed_, false)) {
        tell_selection();
    }
}

void RecordTreeView::startDrag(Qt::DropActions actions) {
    QTreeView::startDrag(actions);
    is_pressed_ = false;
    follow_selection();
}

void RecordTreeView::follow_selection() {
    if (is_in_step_) {
        return;
    }
    const QScopedValueRollback in_step(is_in_step_, true);
    selectionModel()->setCurrentIndex(model_.row_of(document_.selection().record),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    auto keys = document_.selection().others;
    std::ranges::sort(keys);
    QItemSelection others;
    for (const auto& key : keys) {
        const auto row = model_.row_of(key);
        // Neighbours make one range, since a view is slow with thousands.
        if (row.isValid() && !others.isEmpty() && others.back().parent() == row.parent() &&
            others.back().bottom() + 1 == row.row()) {
            others.back() = {others.back().topLeft(), row.siblingAtColumn(1)};
        } else if (row.isValid()) {
            others.select(row, row.siblingAtColumn(1));
        }
    }
    selectionModel()->select(others, QItemSelectionModel::Select);
}

void RecordTreeView::tell_selection() {
    const auto ranges = is_in_step_ ? QItemSelection() : selectionModel()->selection();
    std::vector<RecordKey> keys;
    for (const auto& range : ranges) {
        for (int row = range.top(); row <= range.bottom() && range.left() == 0; ++row) {
            keys.push_back(model_.key(model_.index(row, 0, range.parent())));
        }
    }
    if (keys.empty()) {
        return;
    }
    // A kind's heading counts only by itself.
    if (const auto is_heading = [](const RecordKey& key) { return key.id.empty() || key.kind->single; };
        !std::ranges::all_of(keys, is_heading)) {
        std::erase_if(keys, is_heading);
    } else {
        keys.resize(1);
    }
    // The record that is on show stays so while others join it.
    if (const auto shown = std::ranges::find(keys, document_.selection().record); shown != keys.end()) {
        std::rotate(keys.begin(), shown, shown + 1);
    }
    const QScopedValueRollback in_step(is_in_step_, true);
    document_.select(Selection::of(keys));
}

} // namespace creel
