#include "tests/support/real_input.h"

#include "tests/support/qt_input.h"
#include "tests/support/waiting.h"

#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QProcess>
#include <QTimer>
#include <QWidget>

namespace creel::test {
namespace {

/// The event loop waits, so that every key is up again before a dialog can open.
void send_to_x(const QStringList& arguments) {
    if (QProcess::execute("xdotool", arguments) != 0) {
        throw std::runtime_error("xdotool failed at " + arguments.join(' ').toStdString());
    }
}

void take_from_x() {
    QGuiApplication::sync();
    settle();
}

QStringList mouse_move(QPoint to) {
    return {"mousemove", QString::number(to.x()), QString::number(to.y())};
}

void send_keys(const QStringList& arguments) {
    // With no focus here at all, the keys are for another program.
    wait_until([] { return QGuiApplication::focusWindow() == nullptr || keyboard_is_ready(); },
               "a window to have the focus");
    send_to_x(arguments);
    take_from_x();
}

} // namespace

RealInput::RealInput() : earlier_(exchange_input(this)) {
    QCoreApplication::instance()->installEventFilter(this);
}

RealInput::~RealInput() {
    exchange_input(earlier_);
    // Out of the way, or it would hover over whatever comes up.
    QCursor::setPos(0, 0);
}

void RealInput::press(const QString& key) {
    send_keys({"key", key});
}

void RealInput::type(const QString& text) {
    // xdotool would type a newline as the Linefeed key.
    send_keys({"type", "--", QString(text).replace('\n', '\r')});
}

void RealInput::move_to(QPoint on_screen) {
    pointer_ = on_screen;
    send_to_x(mouse_move(pointer_));
    take_from_x();
}

void RealInput::click(QPoint on_screen, const QString& held_key) {
    pointer_ = on_screen;
    const auto clicking = mouse_move(pointer_) + QStringList{"mousedown", "1", "mouseup", "1"};
    send_buttons(held_key.isEmpty()
                     ? clicking
                     : QStringList{"keydown", held_key} + clicking + QStringList{"keyup", held_key},
                 2);
}

void RealInput::hold_button(QPoint on_screen, int button) {
    pointer_ = on_screen;
    send_buttons(mouse_move(pointer_) + QStringList{"mousedown", QString::number(button)}, 1);
}

void RealInput::release_button(int button) {
    send_buttons({"mouseup", QString::number(button)}, 1);
}

bool RealInput::eventFilter(QObject* watched, QEvent* event) {
    if (watched->isWindowType() &&
        (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonRelease)) {
        ++button_events_;
    }
    return false;
}

void RealInput::send_buttons(const QStringList& arguments, int events) {
    const auto wanted = button_events_ + (QGuiApplication::topLevelAt(pointer_) != nullptr ? events : 0);
    send_to_x(arguments);
    wait_until([&] { return button_events_ >= wanted; }, "the mouse button to arrive");
    take_from_x();
}

void xdotool(const QStringList& arguments) {
    QProcess process;
    process.start("xdotool", arguments);
    wait_until([&process] { return process.state() == QProcess::NotRunning; }, "xdotool to end");
    if (process.error() == QProcess::FailedToStart || process.exitCode() != 0) {
        throw std::runtime_error("xdotool failed: " + process.readAllStandardError().toStdString());
    }
    take_from_x();
}

void activate_window(qint64 process, const QString& title) {
    // Not with --sync, since a search fails if any window closes while it runs.
    const QStringList search{"search",         "--all", "--onlyvisible", "--pid", QString::number(process),
                             "--name",         title,   "windowmove",    "0",     "0",
                             "windowactivate", "--sync"};
    wait_until([&search] { return QProcess::execute("xdotool", search) == 0; }, "the window " + title);
}

void drop_file(const QString& path, const QWidget& target) {
    QWidget source(nullptr, Qt::ToolTip);
    source.setGeometry(0, 0, 60, 60);
    source.show();
    settle();
    RealInput mouse;
    mouse.hold_button({20, 20}, 1);
    auto* dragged = new QDrag(&source);
    dragged->setMimeData(new QMimeData);
    dragged->mimeData()->setUrls({QUrl::fromLocalFile(path)});
    // From inside the drag's own event loop.
    QTimer::singleShot(0, dragged, [dragged, end = target.mapToGlobal(target.rect().center())] {
        bool is_taken = false;
        const QObject listener;
        QObject::connect(dragged, &QDrag::actionChanged, &listener,
                         [&is_taken](Qt::DropAction action) { is_taken = action == Qt::CopyAction; });
        send_to_x(mouse_move(end - QPoint(3, 3)) + mouse_move(end));
        wait_until([&is_taken] { return is_taken; }, "the target to take the file");
        send_to_x({"mouseup", "1"});
    });
    dragged->exec(Qt::CopyAction);
}

} // namespace creel::test
