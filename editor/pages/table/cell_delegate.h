#pragma once

#include "editor/pages/table/table_model.h"

#include <QStyledItemDelegate>

namespace creel {

/// Edits a cell in place: a list for a choice, and typed text for everything else.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const TableModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& cell) const override;
    void setEditorData(QWidget* editor, const QModelIndex& cell) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& cell) const override;

private:
    const TableModel& model_;
};

} // namespace creel
