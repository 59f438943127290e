#include "editor/widgets/tab_order.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QScrollArea>
#include <QTextEdit>

#include <algorithm>
#include <span>

namespace creel {
namespace {

/// Cuts the widgets into rows wherever a straight line passes between them, each row into columns, and so on.
void sort_for_reading(std::span<QWidget*> widgets, Qt::Orientation along = Qt::Vertical,
                      bool is_last_try = false) {
    const auto extent = [along](const QWidget* widget) {
        const auto box = along == Qt::Vertical
                             ? widget->geometry()
                             : QRect(widget->pos().transposed(), widget->size().transposed());
        return std::pair(box.top(), box.bottom());
    };
    std::ranges::sort(widgets, {}, extent);
    for (std::size_t first = 0; first < widgets.size();) {
        auto end = first + 1;
        for (auto reach = extent(widgets[first]).second;
             end < widgets.size() && extent(widgets[end]).first <= reach; ++end) {
            reach = std::max(reach, extent(widgets[end]).second);
        }
        if (const bool is_uncut = end - first == widgets.size();
            end - first > 1 && !(is_uncut && is_last_try)) {
            sort_for_reading(widgets.subspan(first, end - first),
                             along == Qt::Vertical ? Qt::Horizontal : Qt::Vertical, true);
        }
        first = end;
    }
}

bool is_out_of_reach(const QWidget* widget) {
    // A dock behind another is not hidden, but moved off the window.
    const bool is_behind =
        qobject_cast<const QDockWidget*>(widget) != nullptr && widget->geometry().right() < 0;
    return is_behind || widget->isWindow() || !widget->isVisible() ||
           widget->testAttribute(Qt::WA_TransparentForMouseEvents);
}

bool has_its_own_use_for_tab(const QWidget& widget) {
    for (const auto* outer = widget.parentWidget(); outer != nullptr && !outer->isWindow();
         outer = outer->parentWidget()) {
        // The editor of a cell goes on to the next cell.
        if (qobject_cast<const QAbstractItemView*>(outer) != nullptr && outer->focusPolicy() != Qt::NoFocus) {
            return true;
        }
    }
    const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
    const auto* text = qobject_cast<const QTextEdit*>(&widget);
    return (view != nullptr && view->tabKeyNavigation()) || (text != nullptr && !text->tabChangesFocus());
}

class TabFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        auto* from = key != nullptr ? qobject_cast<QWidget*>(watched) : nullptr;
        if (from == nullptr || (key->key() != Qt::Key_Tab && key->key() != Qt::Key_Backtab) ||
            key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
            QApplication::activePopupWidget() != nullptr || has_its_own_use_for_tab(*from)) {
            return false;
        }
        const auto stops = tab_stops(*from->window(), from);
        if (!stops.contains(from)) {
            return false;
        }
        const bool goes_back = key->key() == Qt::Key_Backtab || key->modifiers().testFlag(Qt::ShiftModifier);
        auto* next = stops.at((stops.indexOf(from) + (goes_back ? stops.size() - 1 : 1)) % stops.size());
        next->window()->setAttribute(Qt::WA_KeyboardFocusChange);
        next->setFocus(goes_back ? Qt::BacktabFocusReason : Qt::TabFocusReason);
        for (auto* outer = next->parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
            if (auto* scroller = qobject_cast<QScrollArea*>(outer);
                scroller != nullptr && scroller->isAncestorOf(next)) {
                scroller->ensureWidgetVisible(next, 0, 30);
            }
        }
        return true;
    }
};

} // namespace

QWidgetList tab_stops(QWidget& window, const QWidget* also) {
    QWidgetList stops;
    if (&window == also || ((window.focusPolicy() & Qt::TabFocus) != 0 && window.focusProxy() == nullptr &&
                            window.isEnabled())) {
        stops << &window;
    }
    auto children = window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf(is_out_of_reach);
    sort_for_reading({children.data(), static_cast<std::size_t>(children.size())});
    for (auto* child : children) {
        stops << tab_stops(*child, also);
    }
    return stops;
}

void tab_in_reading_order() {
    QCoreApplication::instance()->installEventFilter(new TabFilter(QCoreApplication::instance()));
}

} // namespace creel
