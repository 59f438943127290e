#pragma once

#include <QStyledItemDelegate>

namespace creel {

/// Edits a text of several lines in its cell. Enter goes on to the next row, and Shift+Enter breaks the line.
class TextDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& cell) const override;
    void setEditorData(QWidget* editor, const QModelIndex& cell) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& cell) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& cell) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace creel
