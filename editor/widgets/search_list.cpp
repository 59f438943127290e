#include "editor/widgets/search_list.h"

#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScreen>
#include <QScrollBar>
#include <QTreeWidget>

namespace creel {

SearchList::SearchList(const QString& placeholder, Search search, QWidget* parent)
    : QFrame(parent, Qt::Popup), search_(std::move(search)), query_(search_box(placeholder)),
      list_(new QTreeWidget) {
    setObjectName("search_list");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setIconSize({28, 18});
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = tight(new QVBoxLayout(this), 6, {6, 6, 6, 6});
    layout->addWidget(query_);
    layout->addWidget(list_);

    query_->installEventFilter(this);
    connect(query_, &QLineEdit::textChanged, this, &SearchList::refresh);
    connect(list_, &QTreeWidget::itemClicked, this, [this] { choose_current(takes_several_); });
    refresh();
}

void SearchList::take_several() {
    takes_several_ = true;
    layout()->addWidget(muted_label(
        QCoreApplication::translate("SearchList", "Click each one that you want. Esc closes the list.")));
}

void SearchList::pop_up(QPoint corner, QSize size) {
    const auto room = parentWidget()->screen()->availableGeometry();
    setGeometry(std::max(room.left(), std::min(corner.x(), room.right() - size.width())),
                std::max(room.top(), std::min(corner.y(), room.bottom() - size.height())), size.width(),
                size.height());
    show();
    query_->setFocus();
}

void SearchList::drop_down(QSize size) {
    pop_up(parentWidget()->mapToGlobal(QPoint(0, parentWidget()->height())), size);
}

bool SearchList::eventFilter(QObject* watched, QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::KeyPress) {
        if (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down || key->key() == Qt::Key_PageUp ||
            key->key() == Qt::Key_PageDown) {
            return QApplication::sendEvent(list_, event);
        }
        if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) {
            const bool stays_open = takes_several_ && key->modifiers().testFlag(Qt::ShiftModifier);
            choose_current(stays_open);
            query_->selectAll();
            return true;
        }
    }
    return QFrame::eventFilter(watched, event);
}

void SearchList::refresh() {
    entries_ = search_(query_->text());
    list_->clear();
    for (const auto& entry : entries_) {
        auto* item = new QTreeWidgetItem(list_, {entry.text, entry.detail});
        item->setIcon(0, entry.icon);
        item->setForeground(1, muted_colour());
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setSizeHint(0, {0, 24});
        item->setToolTip(0, plain_tooltip(entry.tooltip.isEmpty() ? entry.text : entry.tooltip));
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    if (entries_.empty()) {
        (new QTreeWidgetItem(list_, {QCoreApplication::translate("SearchList", "Nothing to choose")}))
            ->setDisabled(true);
    }
}

void SearchList::choose_current(bool stays_open) {
    const auto row = static_cast<std::size_t>(list_->currentIndex().row());
    if (row >= entries_.size() || !entries_[row].choose) {
        return;
    }
    if (stays_open) {
        QMetaObject::invokeMethod(
            this,
            [this, choose = entries_[row].choose] {
                const auto scrolled = list_->verticalScrollBar()->value();
                choose();
                refresh();
                list_->doItemsLayout();
                list_->verticalScrollBar()->setValue(scrolled);
            },
            Qt::QueuedConnection);
    } else {
        // After the pop-up has gone, since the choice may open a dialog or rebuild the panel that asked.
        QMetaObject::invokeMethod(parentWidget(), entries_[row].choose, Qt::QueuedConnection);
        close();
    }
}

} // namespace creel
