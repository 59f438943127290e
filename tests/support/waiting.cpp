#include "tests/support/waiting.h"

#include <QAbstractEventDispatcher>
#include <QGuiApplication>
#include <QQuickWindow>

#include <algorithm>

namespace creel::test {
namespace {

/// Each waiting call of `QTimer::singleShot` is a child of the dispatcher.
bool has_call_due_soon() {
    constexpr int soon_ms = 50;
    const auto* dispatcher = QAbstractEventDispatcher::instance();
    return std::ranges::any_of(dispatcher->children(), [dispatcher](QObject* call) {
        return std::ranges::any_of(dispatcher->registeredTimers(call),
                                   [](const auto& timer) { return timer.interval <= soon_ms; });
    });
}

bool has_window_coming_up() {
    return std::ranges::any_of(QGuiApplication::topLevelWindows(), [](const QWindow* window) {
        return window->isVisible() && !window->isExposed();
    });
}

void deliver_events() {
    // An event posts others: an edit asks for a layout, that for its parent's, and that for a paint.
    constexpr int rounds = 4;
    for (int round = 0; round < rounds; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace

bool comes_true(const std::function<bool()>& condition, int limit_ms) {
    for (const QDeadlineTimer deadline(limit_ms); !condition(); QTest::qWait(25)) {
        if (deadline.hasExpired()) {
            return false;
        }
    }
    return true;
}

void wait_until(const std::function<bool()>& condition, const QString& what) {
    if (!QTest::qWaitFor(condition, wait_limit_ms)) {
        // Qt drops the words of an exception that passes through a dialog's event loop.
        qWarning().noquote() << "Waited in vain for" << what;
        throw std::runtime_error("waited in vain for " + what.toStdString());
    }
}

void settle() {
    const auto is_settled = [] { return !has_call_due_soon() && !has_window_coming_up(); };
    deliver_events();
    if (!is_settled()) {
        wait_until(is_settled, "the windows to settle");
        deliver_events();
    }
}

void wait_for_frame(QQuickWindow& scene) {
    // Counted on this thread, whichever draws. A frame that was begun earlier does not count.
    QObject listener;
    bool is_begun = false;
    bool is_shown = false;
    QObject::connect(&scene, &QQuickWindow::afterAnimating, &listener, [&] { is_begun = true; });
    QObject::connect(&scene, &QQuickWindow::frameSwapped, &listener, [&] { is_shown = is_begun; });
    scene.update();
    wait_until([&is_shown] { return is_shown; }, "a frame");
}

} // namespace creel::test
