#include "tests/support/qt_input.h"

#include "tests/support/waiting.h"

#include <QAbstractButton>
#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QTimer>
#include <QWheelEvent>

#include <algorithm>
#include <array>

namespace creel::test {
namespace {

QKeyCombination combination_of(QString name) {
    for (const auto& [in_x11, in_qt] : {std::pair{"Next", "PgDown"},
                                        {"Prior", "PgUp"},
                                        {"plus", "+"},
                                        {"minus", "-"},
                                        {"shift+Tab", "shift+Backtab"}}) {
        name.replace(in_x11, in_qt);
    }
    const QKeySequence sequence(name, QKeySequence::PortableText);
    if (sequence.count() != 1 || sequence[0].key() == Qt::Key_unknown) {
        throw std::invalid_argument("no key " + name.toStdString());
    }
    return sequence[0];
}

Qt::KeyboardModifiers modifiers_of(const QString& held_key) {
    return held_key.isEmpty() ? Qt::NoModifier : combination_of(held_key + "+a").keyboardModifiers();
}

Qt::MouseButton button_of(int number) {
    return std::array{Qt::LeftButton, Qt::MiddleButton, Qt::RightButton}.at(number - 1);
}

QString typed_by(QKeyCombination keys) {
    const auto character = QTest::keyToAscii(keys.key());
    if (character == 0 || keys.keyboardModifiers().testFlag(Qt::ControlModifier)) {
        return {};
    }
    const QString text(QChar::fromLatin1(character));
    return keys.keyboardModifiers().testFlag(Qt::ShiftModifier) ? text.toUpper() : text;
}

/// A button that is worked by its mnemonic stays down for a moment before it acts.
bool button_is_about_to_act() {
    return std::ranges::any_of(QApplication::allWidgets(), [](QWidget* widget) {
        auto* button = qobject_cast<QAbstractButton*>(widget);
        return button != nullptr && button->isDown() &&
               !QAbstractEventDispatcher::instance()->registeredTimers(button).isEmpty();
    });
}

void strike(QKeyCombination keys, const QString& text) {
    wait_for_keyboard();
    wait_until(keyboard_is_ready, "a window to be shown");
    // QtTest passes the last argument on as the number of keys in the event.
    QTest::sendKeyEvent(QTest::Click, QGuiApplication::focusWindow(), keys.key(), text,
                        keys.keyboardModifiers(), 1);
    wait_until([] { return !button_is_about_to_act(); }, "a button to act");
    settle();
}

/// The window itself, or one that is embedded in it.
QWindow* innermost_at(QWindow* window, QPoint on_screen) {
    for (auto* child : window->findChildren<QWindow*>(Qt::FindDirectChildrenOnly)) {
        if (!child->isTopLevel() && child->isVisible() &&
            child->geometry().contains(window->mapFromGlobal(on_screen))) {
            return innermost_at(child, on_screen);
        }
    }
    return window;
}

} // namespace

bool keyboard_is_ready() {
    const auto* window = QGuiApplication::focusWindow();
    const auto* modal = QGuiApplication::modalWindow();
    return window != nullptr && window->isVisible() &&
           (modal == nullptr || modal == window || modal->isAncestorOf(window) ||
            window->type() == Qt::Popup);
}

void wait_for_keyboard() {
    // Qt misses the focus that comes back from a dialog which was closed within moments, until it asks again.
    constexpr int patience_ms = 1000;
    QTimer remind;
    remind.callOnTimeout([] {
        const auto windows = QGuiApplication::topLevelWindows();
        const auto shown = std::ranges::find_if(windows, [](const QWindow* window) {
            return window->isVisible() && window->transientParent() == nullptr;
        });
        if (QGuiApplication::focusWindow() == nullptr && shown != windows.end()) {
            (*shown)->requestActivate();
        }
    });
    remind.start(patience_ms);
    wait_until(
        [] {
            return keyboard_is_ready() ||
                   std::ranges::none_of(QGuiApplication::topLevelWindows(), &QWindow::isVisible);
        },
        "a window to have the focus");
}

void QtInput::press(const QString& key) {
    const auto keys = combination_of(key);
    strike(keys, typed_by(keys));
}

void QtInput::type(const QString& text) {
    for (const auto character : text) {
        if (character == '\n' || character == '\t') {
            press(character == '\n' ? "Return" : "Tab");
        } else {
            const auto key = static_cast<Qt::Key>(character.toUpper().unicode());
            strike(character.isUpper() ? Qt::SHIFT | key : QKeyCombination(key), character);
        }
    }
}

void QtInput::move_to(QPoint on_screen) {
    pointer_ = on_screen;
    if (auto* window = pointer_window()) {
        QTest::mouseMove(window, window->mapFromGlobal(pointer_));
    }
    settle();
}

void QtInput::click(QPoint on_screen, const QString& held_key) {
    // Qt adds the move. No event runs before the click, so nothing can shift from under it.
    auto& window = aim_at(on_screen);
    QTest::mouseClick(&window, Qt::LeftButton, modifiers_of(held_key), window.mapFromGlobal(pointer_));
    settle();
}

void QtInput::hold_button(QPoint on_screen, int button) {
    grabber_ = &aim_at(on_screen);
    QTest::mousePress(grabber_.data(), button_of(button), {}, grabber_->mapFromGlobal(pointer_));
    settle();
}

void QtInput::release_button(int button) {
    auto* window = pointer_window();
    if (window == nullptr) {
        throw std::runtime_error("no window to release the button in");
    }
    grabber_.clear();
    QTest::mouseRelease(window, button_of(button), {}, window->mapFromGlobal(pointer_));
    settle();
}

void QtInput::click_again() {
    // QtTest puts its clock forward after each click, so that no two make a double click.
    QTest::lastMouseTimestamp -= QTest::mouseDoubleClickInterval;
    click(pointer_, {});
}

void QtInput::turn_wheel(int notches, const QString& held_key) {
    auto& window = aim_at(pointer_);
    const QPoint notch(0,
                       notches > 0 ? QWheelEvent::DefaultDeltasPerStep : -QWheelEvent::DefaultDeltasPerStep);
    for (int turned = 0; turned < std::abs(notches); ++turned) {
        // QtTest has no wheel before Qt 6.8.
        QWheelEvent event(window.mapFromGlobal(pointer_), pointer_, {}, notch, Qt::NoButton,
                          modifiers_of(held_key), Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&window, &event);
        settle();
    }
}

QWindow* QtInput::pointer_window() const {
    if (grabber_) {
        return grabber_;
    }
    auto* top = QGuiApplication::topLevelAt(pointer_);
    return top != nullptr ? innermost_at(top, pointer_) : nullptr;
}

QWindow& QtInput::aim_at(QPoint on_screen) {
    pointer_ = on_screen;
    wait_until([this] { return pointer_window() != nullptr; }, "a window under the pointer");
    auto* top = QGuiApplication::topLevelAt(pointer_);
    if (top != nullptr && top != QGuiApplication::focusWindow() &&
        QApplication::activePopupWidget() == nullptr) {
        top->requestActivate();
        wait_until([top] { return top == QGuiApplication::focusWindow(); },
                   "the clicked window to be active");
    }
    return *pointer_window();
}

} // namespace creel::test
