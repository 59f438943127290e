#include "editor/window/layout_keys.h"

#include "runtime/player/key_names.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace creel {
namespace {

/// It sees only the keys that matched no shortcut as the layout has them.
class KeysByPosition : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* typed = event->type() == QEvent::KeyPress && watched->isWidgetType()
                                ? dynamic_cast<QKeyEvent*>(event)
                                : nullptr;
        if (typed == nullptr) {
            return false;
        }
        auto key = letter_by_position(*typed);
        // Alone, the row of digits may type the + and − that zoom.
        if (!key && typed->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            key = digit_by_position(*typed);
        }
        if (!key || *key == typed->key()) {
            return false;
        }
        // A menu goes by the text.
        const auto text = qobject_cast<QMenu*>(watched) != nullptr ? QString(QChar(*key)) : typed->text();
        // Qt tries a key that is sent to a widget as a shortcut first.
        QKeyEvent as_us(QEvent::KeyPress, *key, typed->modifiers(), text, typed->isAutoRepeat());
        QApplication::sendEvent(watched, &as_us);
        return true;
    }
};

} // namespace

void take_shortcuts_by_position() {
    QCoreApplication::instance()->installEventFilter(new KeysByPosition(QCoreApplication::instance()));
}

} // namespace creel
