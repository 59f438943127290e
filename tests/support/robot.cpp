#include "tests/support/robot.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QProcess>
#include <QQuickItem>
#include <QQuickView>
#include <QScreen>
#include <QTest>
#include <QTimer>

namespace creel::test {

void xdotool(const QStringList& arguments) {
    QProcess process;
    process.start("xdotool", arguments);
    while (process.state() != QProcess::NotRunning) {
        QTest::qWait(5);
    }
    if (process.error() == QProcess::FailedToStart || process.exitCode() != 0) {
        throw std::runtime_error("xdotool failed: " + process.readAllStandardError().toStdString());
    }
    QTest::qWait(60);
}

void activate_window(qint64 process, const QString& title) {
    // Not with --sync, since a search fails if any window closes while it runs.
    const QStringList search{"search",         "--all", "--onlyvisible", "--pid", QString::number(process),
                             "--name",         title,   "windowmove",    "0",     "0",
                             "windowactivate", "--sync"};
    if (!QTest::qWaitFor([&search] { return QProcess::execute("xdotool", search) == 0; }, 30'000)) {
        throw std::runtime_error("no window " + title.toStdString());
    }
    QTest::qWait(60);
}

void press(const QString& keys) {
    for (const auto& key : keys.split(' ')) {
        xdotool({"key", key});
    }
}

void type(const QString& text) {
    // xdotool would type a newline as the Linefeed key.
    xdotool({"type", "--delay", "20", "--", QString(text).replace('\n', '\r')});
}

void move_to(QPoint on_screen) {
    xdotool({"mousemove", QString::number(on_screen.x()), QString::number(on_screen.y())});
}

void click(QPoint on_screen, const QString& held_key) {
    move_to(on_screen);
    xdotool(held_key.isEmpty() ? QStringList{"click", "1"}
                               : QStringList{"keydown", held_key, "click", "1", "keyup", held_key});
}

void click(const QWidget* widget) {
    click(widget->mapToGlobal(widget->rect().center()));
}

void drag(QPoint from, QPoint to, int button) {
    move_to(from);
    xdotool({"mousedown", QString::number(button)});
    for (int step = 1; step <= 4; ++step) {
        move_to(from + ((to - from) * step / 4));
    }
}

void release(int button) {
    xdotool({"mouseup", QString::number(button)});
}

void drop_file(const QString& path, const QWidget& target) {
    class Source : public QWidget {
    public:
        explicit Source(QString file) : QWidget(nullptr, Qt::ToolTip), file_(std::move(file)) {}

    protected:
        void mouseMoveEvent(QMouseEvent* /*event*/) override {
            auto* dragged = new QDrag(this);
            dragged->setMimeData(new QMimeData);
            dragged->mimeData()->setUrls({QUrl::fromLocalFile(file_)});
            dragged->exec(Qt::CopyAction);
        }

    private:
        QString file_;
    };
    Source source(path);
    source.setGeometry(0, 0, 60, 60);
    source.show();
    if (!QTest::qWaitForWindowExposed(&source)) {
        throw std::runtime_error("nothing to drag from");
    }
    // In one command, since the drag has an event loop of its own.
    const auto end = target.mapToGlobal(target.rect().center());
    xdotool(QStringLiteral(
                "mousemove 20 20 mousedown 1 sleep 0.2 mousemove 40 40 sleep 0.3 mousemove %1 %2 sleep 0.3 "
                "mousemove_relative 3 3 sleep 0.3 mouseup 1")
                .arg(end.x())
                .arg(end.y())
                .split(' '));
}

bool in_dialog(const std::function<void()>& open, const std::function<void(QWidget&)>& answer) {
    const auto* outer = QApplication::activeModalWidget();
    bool answered = false;
    QTimer watch;
    QTimer give_up;
    // From inside the dialog's own event loop, which `open` may not return from.
    watch.callOnTimeout([&] {
        if (auto* dialog = QApplication::activeModalWidget();
            dialog != nullptr && dialog != outer && dialog->isActiveWindow()) {
            watch.stop();
            give_up.callOnTimeout(dialog, [&answered, dialog] {
                answered = false;
                dialog->close();
            });
            give_up.start(15'000);
            answered = true;
            answer(*dialog);
        }
    });
    watch.start(30);
    open();
    return QTest::qWaitFor([&watch] { return !watch.isActive(); }) && answered && QTest::qWaitFor([] {
               // Not activeWindow(), which knows only widgets: the dialog may have sent the focus to the
               // player.
               return QApplication::focusWindow() != nullptr && QApplication::focusWindow()->isVisible();
           });
}

QPoint middle_of(const QAbstractItemView& view, const QModelIndex& cell) {
    return view.viewport()->mapToGlobal(view.visualRect(cell).center());
}

QPoint middle_of(const QQuickView& view, const QString& item) {
    const auto locate = [&]() -> std::optional<QPoint> {
        // By what they are drawn in: a Repeater's items are not its children.
        for (QList items{view.rootObject()}; !items.isEmpty();) {
            const auto* next = items.takeFirst();
            if (next->isVisible() && next->objectName() == item) {
                return next->mapToGlobal(next->boundingRect().center()).toPoint();
            }
            items += next->childItems();
        }
        return std::nullopt;
    };
    // A screen that has just come up is laid out only with its next frame.
    for (int attempt = 0; attempt < 50; ++attempt) {
        const auto before = locate();
        QTest::qWait(80);
        if (before && before == locate()) {
            return *before;
        }
    }
    throw std::runtime_error("no visible item " + item.toStdString());
}

QImage screenshot(QRect on_screen) {
    return QApplication::primaryScreen()
        ->grabWindow(0, on_screen.x(), on_screen.y(), on_screen.width(), on_screen.height())
        .toImage();
}

QImage screenshot(const QWidget& widget) {
    return screenshot(QRect(widget.mapToGlobal(QPoint()), widget.size()));
}

int count_pixels(const QImage& image, const std::function<bool(QColor)>& fits) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += fits(image.pixelColor(x, y)) ? 1 : 0;
        }
    }
    return count;
}

} // namespace creel::test
