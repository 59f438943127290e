#pragma once

#include "runtime/scene/geometry.h"

#include <cstdint>
#include <string>

namespace creel {

/// What a front end reports of the player's doing.
struct Command {
    enum class Type : std::uint8_t {
        /// `name` is a capital letter, a digit, or one of Left, Right, Up, Down, PageUp, PageDown, Enter,
        /// Space, Escape, Tab, Delete and F12.
        key,
        /// The key is still held.
        key_repeat,
        key_up,
        /// `name` is an element's id, here and in the next two.
        press,
        release,
        /// A field now holds `text`.
        edit,
        /// The scene is pressed at the corner of `area`. Places are in the window's pixels, here and below.
        point,
        /// The pointer has moved over the window.
        wake,
        /// The window has the size of `area`, and `is_touch` says how it is played.
        resize,
        /// The screen's scene element lies at `area`.
        room,
        /// The window is hidden, or has lost the keyboard.
        leave_window,
        /// The pointer has come over the pad that `name` is the id of, or has left it.
        hover,
        unhover,
        /// In place of `press`, when it is a finger that goes down on a pad. `release` follows.
        touch,
        /// `name` is Left, Right, Up or Down; A, B or X, as an Xbox controller has them; Start; or Previous
        /// or Next,
        /// for the shoulders.
        gamepad,
        gamepad_repeat,
        gamepad_up,
    };

    Type type = Type::key;
    std::string name;
    std::string text;
    Rect area;
    /// Whether fingers are the usual way to point.
    bool is_touch = false;

    static Command key(std::string key_name) { return {Type::key, std::move(key_name)}; }
    static Command press(std::string id) { return {Type::press, std::move(id)}; }
};

} // namespace creel
