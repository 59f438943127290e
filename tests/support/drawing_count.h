#pragma once

#include <QCoreApplication>
#include <QQuickWindow>
#include <QTest>

namespace creel::test {

/// Counts the frames of a scene, and the paints of every widget.
class DrawingCount : public QObject {
public:
    explicit DrawingCount(const QQuickWindow& scene) {
        connect(&scene, &QQuickWindow::frameSwapped, this, [this] { ++count_; });
        QCoreApplication::instance()->installEventFilter(this);
    }

    /// Runs the event loop for that long.
    int during(int milliseconds) {
        count_ = 0;
        QTest::qWait(milliseconds);
        return count_;
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count_ += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

private:
    int count_ = 0;
};

} // namespace creel::test
