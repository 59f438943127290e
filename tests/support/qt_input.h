#pragma once

#include "tests/support/input_devices.h"

#include <QPointer>
#include <QWindow>

namespace creel::test {

/// QtTest's events, each sent to the window that the X server would choose. From there on Qt treats them as a
/// user's, so shortcuts, popups, modal dialogs and the focus all apply.
class QtInput : public InputDevices {
public:
    void press(const QString& key) override;
    void type(const QString& text) override;
    void move_to(QPoint on_screen) override;
    void click(QPoint on_screen, const QString& held_key) override;
    void hold_button(QPoint on_screen, int button) override;
    void release_button(int button) override;

    void click_again();
    void turn_wheel(int notches, const QString& held_key);

private:
    /// Null if the pointer is over none of this program's windows.
    QWindow* pointer_window() const;
    /// Moves there, and activates the window as the window manager does on a click.
    QWindow& aim_at(QPoint on_screen);

    QPoint pointer_;
    /// It gets the mouse's events for as long as a button is down.
    QPointer<QWindow> grabber_;
};

/// Whether the focus is in a window that takes keys. It is not while a dialog comes or goes.
bool keyboard_is_ready();
/// Until that is so, or no window is shown.
void wait_for_keyboard();

} // namespace creel::test
