#include "editor/pages/languages/text_delegate.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QTableView>

namespace creel {

QWidget* TextDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& /*cell*/) const {
    auto* box = new QPlainTextEdit(parent);
    box->setTabChangesFocus(true);
    return box;
}

void TextDelegate::setEditorData(QWidget* editor, const QModelIndex& cell) const {
    if (auto* box = qobject_cast<QPlainTextEdit*>(editor); !box->document()->isModified()) {
        box->setPlainText(cell.data(Qt::EditRole).toString());
        box->selectAll();
    }
}

void TextDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& cell) const {
    if (const auto* text = qobject_cast<QPlainTextEdit*>(editor)->document(); text->isModified()) {
        // The plain text would lose its no-break spaces.
        model->setData(
            cell,
            text->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n'));
    }
}

void TextDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*cell*/) const {
    auto area = option.rect;
    area.setHeight(2 * area.height());
    area.moveBottom(std::min(area.bottom(), editor->parentWidget()->rect().bottom()));
    editor->setGeometry(area);
}

bool TextDelegate::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter) ||
        key->modifiers().testFlag(Qt::ShiftModifier)) {
        return QStyledItemDelegate::eventFilter(watched, event);
    }
    auto* editor = qobject_cast<QWidget*>(watched);
    auto* view = qobject_cast<QTableView*>(parent());
    Q_EMIT commitData(editor);
    Q_EMIT closeEditor(editor);
    if (const auto next = view->currentIndex().siblingAtRow(view->currentIndex().row() + 1); next.isValid()) {
        view->setCurrentIndex(next);
    }
    return true;
}

} // namespace creel
