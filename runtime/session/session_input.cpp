#include "runtime/session/session_parts.h"

#include <glm/common.hpp>

#include <algorithm>
#include <ranges>
#include <utility>

namespace creel {
namespace {

struct KeySearch {
    /// Null if no element has the key.
    const Element::Action* action = nullptr;
    /// The modal that covers the rest, if any.
    const Element* modal = nullptr;
};

/// From the top down, and a child before its parent.
KeySearch find_key(const Element& element, const std::string& name) {
    for (const auto& child : std::views::reverse(element.children)) {
        if (const auto found = find_key(child, name); found.action != nullptr || found.modal != nullptr) {
            return found;
        }
    }
    const auto bound = std::ranges::find(element.keys, name,
                                         [](const auto& entry) -> const std::string& { return entry.first; });
    return {bound != element.keys.end() ? &bound->second : nullptr,
            element.kind == Element::Kind::modal ? &element : nullptr};
}

bool has_field(const Element& element) {
    return element.kind == Element::Kind::field || std::ranges::any_of(element.children, has_field);
}

/// −1 or 1 for a key that steers, and otherwise 0.
int steering_of(const std::string& key) {
    // Not translated: the names of keys.
    return key == "Left" || key == "A" ? -1 : key == "Right" || key == "D" ? 1 : 0;
}

/// It takes a copy, since acting makes the screen anew.
void run(Element::Action action) { // NOLINT(performance-unnecessary-value-param)
    if (action) {
        action();
    }
}

/// The key that does what a gamepad's button does, or null.
const char* key_for_button(const std::string& button, bool is_casting) {
    // Not translated: the names of buttons and keys.
    if (button == "Start") {
        return is_casting ? "P" : "Escape";
    }
    return button == "A" ? "Enter" : button == "B" ? "Escape" : button == "X" ? "Space" : nullptr;
}

bool is_first_stroke(Command::Type type) {
    return type == Command::Type::key || type == Command::Type::gamepad || type == Command::Type::press ||
           type == Command::Type::touch;
}

} // namespace

bool Session::take(const Command& command) {
    auto& parts = *parts_;
    parts.game.wake();
    parts.is_away =
        command.type == Command::Type::leave_window || (parts.is_away && !is_first_stroke(command.type));
    if (is_first_stroke(command.type) && !parts.guard.lets_pass(parts.is_casting())) {
        return true;
    }
    if (const auto prefix = command.type == Command::Type::gamepad ? Bindings::gamepad : "";
        (command.type == Command::Type::key || command.type == Command::Type::gamepad) &&
        parts.screens.options.take_binding(parts.preferences, std::string(prefix) + command.name)) {
        refresh();
        return true;
    }
    switch (command.type) {
    case Command::Type::gamepad:
    case Command::Type::gamepad_repeat:
    case Command::Type::gamepad_up:
        return take_gamepad(command);
    case Command::Type::key:
    case Command::Type::key_repeat:
    case Command::Type::key_up:
        return take_key(command);
    case Command::Type::press:
    case Command::Type::release:
    case Command::Type::edit:
        return take_press(command);
    case Command::Type::touch:
        return take_touch(command.name);
    case Command::Type::hover:
        look_at(command.name);
        break;
    case Command::Type::unhover:
        look_away(command.name);
        break;
    case Command::Type::point:
        if (parts.game.fight_progress() != nullptr) {
            parts.screens.fight.ask_about(parts.scene.board().cell_at(command.area.corner));
            refresh();
        } else {
            parts.game.aim_at(parts.scene.dive().feet_at(command.area.corner.x));
        }
        return true;
    case Command::Type::wake:
        break;
    case Command::Type::room:
        parts.scene.set_room(command.area);
        break;
    case Command::Type::resize:
        parts.window = glm::max(command.area.size, Vec2(1));
        parts.is_touch = command.is_touch;
        parts.scene.set_viewport(parts.window);
        break;
    case Command::Type::leave_window:
        parts.game.release_all();
        // The editor's own panels take the keyboard while a tester watches.
        if (parts.game.is_standalone() && parts.screens.interludes.shown() == nullptr) {
            parts.game.set_paused(true);
        }
        break;
    }
    command.type == Command::Type::resize ? refresh() : updated();
    return true;
}

bool Session::take_key(const Command& command) {
    // Menus keep their keys, so that no binding can shut a player out of them.
    const bool is_rebound = parts_->is_casting() || command.type == Command::Type::key_up;
    return act_on_key(command.type,
                      is_rebound ? preferences().bindings().meaning_of(command.name) : command.name);
}

bool Session::act_on_key(Command::Type type, const std::string& name) {
    const auto direction = steering_of(name);
    if (type == Command::Type::key_up) {
        if (direction != 0) {
            game().hold(direction, Device::key, false);
        }
        return false;
    }
    const auto [action, modal] = find_key(screen().root, name);
    // Not translated: these two keys repeat.
    const bool counts = type == Command::Type::key || name == "Up" || name == "Down";
    if (action != nullptr && counts) {
        run(*action);
        refresh();
    } else if (modal != nullptr) {
        return action != nullptr || !has_field(*modal);
    } else if (direction != 0 && counts) {
        game().hold(direction, Device::key, true);
    }
    return action != nullptr || direction != 0;
}

bool Session::take_gamepad(const Command& command) {
    auto& focus = parts_->focus;
    const auto name = preferences()
                          .bindings()
                          .meaning_of(std::string(Bindings::gamepad) + command.name)
                          .substr(Bindings::gamepad.size());
    // Not translated: the names of buttons and keys.
    const bool is_direction = name == "Left" || name == "Right" || name == "Up" || name == "Down";
    const bool is_shoulder = name == "Previous" || name == "Next";
    const bool is_repeat = command.type == Command::Type::gamepad_repeat;
    const bool is_up = command.type == Command::Type::gamepad_up;
    const bool is_running = parts_->is_casting();
    const auto id = focus.id();
    const bool has_focus = !id.empty() && screen().root.find(id) != nullptr;
    // As Enter, it would pause the fight.
    const bool seeks_focus =
        name == "A" && !is_repeat && !has_focus && is_running && game().fight_progress() != nullptr;
    if (is_up || (is_running && game().is_diving() && name != "Start" && name != "B")) {
        if (is_direction && steering_of(name) != 0) {
            game().hold(steering_of(name), Device::dpad, !is_up);
        }
    } else if (is_direction && find_key(screen().root, name).action != nullptr) {
        focus.clear();
        act_on_key(is_repeat ? Command::Type::key_repeat : Command::Type::key, name);
    } else if (is_direction || is_shoulder || seeks_focus) {
        move_focus(name);
    } else if (is_repeat) {
        return false;
    } else if (name == "A" && has_focus) {
        take_press(Command::press(id));
        take_press({Command::Type::release, id});
    } else if (const auto* key = key_for_button(name, is_running)) {
        act_on_key(Command::Type::key, key);
    }
    refresh();
    return true;
}

void Session::move_focus(const std::string& button) {
    auto& focus = parts_->focus;
    // Not translated: the names of buttons.
    const auto by = button == "Left" || button == "Up" || button == "Previous" ? -1 : 1;
    button == "Up" || button == "Down" ? focus.step_line(screen().root, by) : focus.step(screen().root, by);
    look_at(focus.id());
}

bool Session::take_press(const Command& command) {
    auto& held = parts_->held_pads;
    if (command.type == Command::Type::release) {
        const auto pad = held.extract(command.name);
        run(pad ? pad.mapped() : nullptr);
        refresh();
        return !pad.empty();
    }
    const auto* element = command.name.empty() ? nullptr : screen().root.find(command.name);
    if (element == nullptr) {
        return false;
    }
    if (command.type == Command::Type::press) {
        if (element->on_release) {
            held[command.name] = element->on_release;
        }
        run(element->on_press);
    } else if (element->on_edit) {
        element->on_edit(command.text);
    }
    refresh();
    return true;
}

bool Session::take_touch(const std::string& id) {
    constexpr int longest_tap_ms = 350;
    const auto* element = screen().root.find(id);
    if (element == nullptr || !element->can_be_held) {
        return take_press(Command::press(id));
    }
    look_at(id);
    parts_->held_pads[id] = [this, id, down_ms = parts_->platform.now_ms()] {
        look_away(id);
        if (parts_->platform.now_ms() - down_ms <= longest_tap_ms) {
            take_press(Command::press(id));
        }
    };
    return true;
}

void Session::look_at(const std::string& id) {
    auto& parts = *parts_;
    look_away(parts.looked_at);
    if (const auto* element = screen().root.find(id); element != nullptr && element->on_look) {
        parts.looked_at = id;
        parts.on_look = element->on_look;
        parts.on_look(true);
        refresh();
    }
}

void Session::look_away(const std::string& id) {
    if (auto& parts = *parts_; parts.on_look && parts.looked_at == id) {
        std::exchange(parts.on_look, nullptr)(false);
        refresh();
    }
}

} // namespace creel
