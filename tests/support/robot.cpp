#include "tests/support/robot.h"

#include "tests/support/qt_input.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QProgressDialog>
#include <QQuickItem>
#include <QQuickView>
#include <QScreen>
#include <QTimer>

#include <algorithm>

namespace creel::test {
namespace {

InputDevices* other_input = nullptr;

QtInput& qt_input() {
    static QtInput input;
    return input;
}

InputDevices& current_input() {
    return other_input != nullptr ? *other_input : qt_input();
}

/// Does `open`, and `act` as soon as the condition holds. That may be inside an event loop which `open` does
/// not return from by itself. False if the condition never held.
bool act_when(const std::function<void()>& open, const std::function<bool()>& condition,
              const std::function<void()>& act) {
    QTimer watch;
    watch.callOnTimeout([&] {
        if (condition()) {
            watch.stop();
            settle();
            act();
        }
    });
    watch.start(5);
    open();
    return QTest::qWaitFor([&watch] { return !watch.isActive(); }, wait_limit_ms);
}

} // namespace

InputDevices* exchange_input(InputDevices* input) {
    return std::exchange(other_input, input);
}

void press(const QString& keys) {
    for (const auto& key : keys.split(' ')) {
        current_input().press(key);
    }
}

void type(const QString& text) {
    current_input().type(text);
}

void move_to(QPoint on_screen) {
    current_input().move_to(on_screen);
}

void click(QPoint on_screen, const QString& held_key) {
    current_input().click(on_screen, held_key);
}

void click(const QWidget* widget) {
    // One that has just been shown is not in its place yet.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    click(widget->mapToGlobal(widget->rect().center()));
}

void drag(QPoint from, QPoint to, int button) {
    current_input().hold_button(from, button);
    for (int step = 1; step <= 4; ++step) {
        move_to(from + ((to - from) * step / 4));
    }
}

void release(int button) {
    current_input().release_button(button);
}

void click_again() {
    qt_input().click_again();
}

void turn_wheel(int notches, const QString& held_key) {
    qt_input().turn_wheel(notches, held_key);
}

bool in_dialog(const std::function<void()>& open, const std::function<void(QWidget&)>& answer) {
    const auto* outer = QApplication::activeModalWidget();
    QPointer<QWidget> dialog;
    const auto has_come = [&] {
        dialog = QApplication::activeModalWidget();
        // On a busy machine, any task may show its progress first.
        return dialog && dialog != outer && dialog->isActiveWindow() &&
               qobject_cast<QProgressDialog*>(dialog) == nullptr;
    };
    bool stayed_open = false;
    QTimer give_up;
    const auto deal_with_it = [&] {
        give_up.callOnTimeout(dialog.data(), [&] {
            stayed_open = true;
            dialog->close();
        });
        answer(*dialog);
        give_up.start(QTest::currentTestFailed() ? 0 : wait_limit_ms);
    };
    if (!act_when(open, has_come, deal_with_it) || stayed_open) {
        return false;
    }
    wait_for_keyboard();
    return true;
}

bool in_menu(const std::function<void()>& open, const QString& keys) {
    return act_when(
        open, [] { return QApplication::activePopupWidget() != nullptr; }, [&keys] { press(keys); });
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
    QPoint middle;
    wait_until(
        [&] {
            const auto before = locate();
            if (!before) {
                return false;
            }
            middle = *before;
            wait_for_frame(*view.rootObject()->window());
            return before == locate();
        },
        "the item " + item);
    return middle;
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
