#include "editor/pages/table/cell_delegate.h"

#include "runtime/language/text.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>

namespace creel {

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& cell) const {
    const auto& field = *model_.column(cell.column()).field;
    if (field.shape != Shape::choice || field.is_list) {
        auto* box = new QLineEdit(parent);
        box->setMaxLength(std::numeric_limits<int>::max());
        return box;
    }
    auto* list = new QComboBox(parent);
    for (const auto& choice : field.choices) {
        list->addItem(translated(choice.label));
    }
    QTimer::singleShot(0, list, &QComboBox::showPopup);
    connect(list, &QComboBox::activated, list, [list] {
        QCoreApplication::postEvent(list, new QKeyEvent(QEvent::KeyPress, Qt::Key_Enter, Qt::NoModifier));
    });
    return list;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& cell) const {
    const auto text = cell.data(Qt::EditRole).toString();
    if (auto* list = qobject_cast<QComboBox*>(editor)) {
        list->setCurrentIndex(list->findText(text));
    } else if (auto* box = qobject_cast<QLineEdit*>(editor);
               box != nullptr && !box->isModified() && box->text() != text) {
        // Not the same text again when findings come in, which would drop the selection that typing replaces.
        box->setText(text);
    }
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& cell) const {
    // An untouched cell is left alone: writing it back would turn an inherited value into an override.
    if (const auto* list = qobject_cast<QComboBox*>(editor); list != nullptr && list->currentIndex() >= 0) {
        model->setData(cell, list->currentText());
    } else if (const auto* box = qobject_cast<QLineEdit*>(editor); box != nullptr && box->isModified()) {
        model->setData(cell, box->text());
    }
}

} // namespace creel
