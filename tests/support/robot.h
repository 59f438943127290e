#pragma once

#include "tests/support/real_input.h"
#include "tests/support/waiting.h"

#include <QImage>
#include <QWidget>

#include <algorithm>
#include <functional>

class QAbstractItemView;
class QQuickView;

namespace creel::test {

// The robot sends QtTest's events, unless a `RealInput` exists. Each call returns once the program has
// settled. If it opens a modal dialog or a menu with an event loop of its own, that is after they close.

/// Space-separated keys, such as `ctrl+a Delete`.
void press(const QString& keys);
void type(const QString& text);
void move_to(QPoint on_screen);
void click(QPoint on_screen, const QString& held_key = {});
void click(const QWidget* widget);
/// Presses the button, and moves in steps. It stays down until `release`.
void drag(QPoint from, QPoint to, int button = 1);
void release(int button = 1);
/// Clicks where the last click was, as the second half of a double click. Always with QtTest's events.
void click_again();
/// Away from the user, if `notches` is positive. Always with QtTest's events.
void turn_wheel(int notches, const QString& held_key = {});

/// Does `open`, waits for the modal dialog, and lets `answer` deal with it. False if none came, or it stayed
/// open.
bool in_dialog(const std::function<void()>& open, const std::function<void(QWidget&)>& answer);
/// Does `open`, waits for the menu, and presses the keys in it. False if none came.
bool in_menu(const std::function<void()>& open, const QString& keys);

QPoint middle_of(const QAbstractItemView& view, const QModelIndex& cell);
/// Of an item of the player's QML, by its object name, once it is there and has stopped moving.
QPoint middle_of(const QQuickView& view, const QString& item);

/// The visible descendant of that name, once there is one: many show only when a worker's result comes.
/// Throws if none does.
template <class Widget = QWidget>
Widget* find(const QWidget& parent, const QString& name = {}) {
    Widget* found = nullptr;
    const auto is_shown = [&] {
        const auto children = parent.findChildren<Widget*>(name);
        const auto shown = std::ranges::find_if(children, &QWidget::isVisible);
        found = shown != children.end() ? *shown : nullptr;
        return found != nullptr;
    };
    if (!is_shown()) {
        wait_until(is_shown, "a visible widget " + name);
    }
    return found;
}

/// What the screen shows there.
QImage screenshot(QRect on_screen);
QImage screenshot(const QWidget& widget);
int count_pixels(const QImage& image, const std::function<bool(QColor)>& fits);

} // namespace creel::test
