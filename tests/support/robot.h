#pragma once

#include <QImage>
#include <QWidget>

#include <functional>

class QAbstractItemView;
class QQuickView;

namespace creel::test {

/// Sends a command to the X server through xdotool, so the program gets what a real mouse and keyboard would
/// give it. The event loop runs meanwhile. If the events open a modal dialog, this returns when the dialog
/// closes.
void xdotool(const QStringList& arguments);

/// Waits for another program's window with a title like that, and brings it to the front at the screen's
/// corner.
void activate_window(qint64 process, const QString& title);

/// Space-separated keys, such as `ctrl+a Delete`.
void press(const QString& keys);
void type(const QString& text);
void move_to(QPoint on_screen);
void click(QPoint on_screen, const QString& held_key = {});
void click(const QWidget* widget);
/// Presses the button, and moves in steps. It stays down until `release`.
void drag(QPoint from, QPoint to, int button = 1);
void release(int button = 1);

/// Drags a file out of a small window, as from a file manager, and lets it go over the middle of the target.
void drop_file(const QString& path, const QWidget& target);

/// Does `open`, waits for the modal dialog, and lets `answer` deal with it. False if none came, or it stayed
/// open.
bool in_dialog(const std::function<void()>& open, const std::function<void(QWidget&)>& answer);

QPoint middle_of(const QAbstractItemView& view, const QModelIndex& cell);
/// Of an item of the player's QML, by its object name.
QPoint middle_of(const QQuickView& view, const QString& item);

/// The visible descendant of that name. Throws if there is none.
template <class Widget = QWidget>
Widget* find(const QWidget& parent, const QString& name = {}) {
    for (auto* child : parent.findChildren<Widget*>(name)) {
        if (child->isVisible()) {
            return child;
        }
    }
    throw std::runtime_error("no visible widget " + name.toStdString());
}

/// What the screen shows there.
QImage screenshot(QRect on_screen);
QImage screenshot(const QWidget& widget);
int count_pixels(const QImage& image, const std::function<bool(QColor)>& fits);

} // namespace creel::test
