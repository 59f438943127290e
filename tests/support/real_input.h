#pragma once

#include "tests/support/input_devices.h"

#include <QObject>
#include <QStringList>

class QWidget;

namespace creel::test {

/// While one exists, the robot works the X server's own keyboard and mouse, through xdotool. That is slower,
/// and is for whole journeys, other programs' windows and keyboard layouts.
class RealInput : public QObject, public InputDevices {
public:
    RealInput();
    ~RealInput() override;
    Q_DISABLE_COPY_MOVE(RealInput)

    void press(const QString& key) override;
    void type(const QString& text) override;
    void move_to(QPoint on_screen) override;
    void click(QPoint on_screen, const QString& held_key) override;
    void hold_button(QPoint on_screen, int button) override;
    void release_button(int button) override;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The window manager sees each button first, so it reaches a window of this program a moment later.
    void send_buttons(const QStringList& arguments, int events);

    InputDevices* earlier_;
    QPoint pointer_;
    int button_events_ = 0;
};

/// Runs xdotool, and the event loop meanwhile.
void xdotool(const QStringList& arguments);

/// Waits for another program's window with a title like that, and brings it to the front at the screen's
/// corner.
void activate_window(qint64 process, const QString& title);

/// Drags a file out of a small window, as from a file manager, and lets it go over the middle of the target.
void drop_file(const QString& path, const QWidget& target);

} // namespace creel::test
