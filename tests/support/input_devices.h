#pragma once

#include <QPoint>
#include <QString>

namespace creel::test {

/// The keyboard and the mouse that `robot.h` works. Keys have X11's names, and buttons its numbers.
class InputDevices {
public:
    InputDevices() = default;
    virtual ~InputDevices() = default;
    Q_DISABLE_COPY_MOVE(InputDevices)

    /// One key with its modifiers, such as `ctrl+a`.
    virtual void press(const QString& key) = 0;
    virtual void type(const QString& text) = 0;
    virtual void move_to(QPoint on_screen) = 0;
    virtual void click(QPoint on_screen, const QString& held_key) = 0;
    virtual void hold_button(QPoint on_screen, int button) = 0;
    virtual void release_button(int button) = 0;
};

/// Gives the robot other devices, and returns those that it had. Null stands for QtTest's events.
InputDevices* exchange_input(InputDevices* input);

} // namespace creel::test
