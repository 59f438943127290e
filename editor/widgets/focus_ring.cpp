#include "editor/widgets/focus_ring.h"

#include <QApplication>
#include <QFocusFrame>
#include <QMenuBar>
#include <QPainter>
#include <QPointer>

namespace creel {
namespace {

class Ring : public QFocusFrame {
protected:
    /// Its mask leaves only the rim.
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(rect(), QApplication::palette().link());
    }
};

class RingBearer : public QObject {
public:
    explicit RingBearer(QApplication* application) : QObject(application) {
        application->installEventFilter(this);
        connect(application, &QApplication::focusChanged, this, &RingBearer::follow_focus,
                Qt::QueuedConnection);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
            by_keyboard_ = true;
        } else if (event->type() == QEvent::MouseButtonPress) {
            by_keyboard_ = false;
            follow_focus();
        }
        return false;
    }

private:
    void follow_focus() {
        auto* focus = by_keyboard_ ? QApplication::focusWidget() : nullptr;
        if (focus != nullptr &&
            (focus->window()->windowType() == Qt::Popup || qobject_cast<QMenuBar*>(focus) != nullptr)) {
            focus = nullptr;
        }
        if (ring_ != nullptr && ring_->widget() == focus) {
            return;
        }
        // A new one each time, since a frame keeps watching the parents of a widget that was deleted.
        delete ring_;
        if (focus != nullptr && !focus->isWindow()) {
            ring_ = new Ring;
            ring_->setWidget(focus);
        }
    }

    /// It belongs to the window that it is in.
    QPointer<Ring> ring_;
    bool by_keyboard_ = false;
};

} // namespace

void ring_the_focus() {
    new RingBearer(qApp);
}

} // namespace creel
