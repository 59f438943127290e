#pragma once

#include "runtime/session/screen.h"

namespace creel {

/// The button that a gamepad would press. It reaches every button of any screen, so no screen needs code for
/// gamepads.
class GamepadFocus {
public:
    /// Empty while no button has it.
    const std::string& id() const { return id_; }
    void clear() { id_.clear(); }

    /// To the next or the previous button of the screen.
    void step(const Element& root, int by);
    /// To the next or the previous line of buttons.
    void step_line(const Element& root, int by);
    /// Rings the button, and has its list show it. The focus is lost if the screen has no such button.
    void mark(Element& root);

private:
    std::string id_;
};

} // namespace creel
