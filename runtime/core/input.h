#pragma once

#include <cstdint>

namespace creel {

enum class Device : std::uint8_t { key, pointer, dpad };

/// One thing that happens to a cast: the passing of a tick, or something that the angler does.
struct Input {
    enum class Type : std::uint8_t {
        tick,
        /// `value` is −1 for left, 1 for right or 0 for neither, until the next steer or aim.
        steer,
        /// The hook makes for x = `value`, in thousandths of a foot, and stays there.
        aim,
        /// `value` is the code of an Action in a tile fight.
        act,
        /// `value` is the code of a Move in a duel.
        move,
    };

    Type type = Type::tick;
    int value = 0;
    Device device = Device::key;

    static Input tick() { return {}; }
    static Input steer(int direction, Device by = Device::key) { return {Type::steer, direction, by}; }
    static Input aim(int x) { return {Type::aim, x, Device::pointer}; }

    static Input act(int action_code, Device by = Device::key) { return {Type::act, action_code, by}; }

    static Input move(int move_code, Device by = Device::key) { return {Type::move, move_code, by}; }

    bool operator==(const Input&) const = default;
};

} // namespace creel
