#pragma once

#include "content/model/values/colour.h"

#include <array>

namespace creel {

/// What matters most on screen: the main button, a prize, the angler's own doing.
inline constexpr Colour gold{0xffd257};
/// A hit, a stun or a snag.
inline constexpr Colour alarm_colour{0xff5a4a};
inline constexpr Colour angler_colour{0xffc533};
/// The tile that a fish makes for, and what it gains there.
inline constexpr Colour sought_colour{0xd9a2ff};
inline constexpr Colour block_colour{0xff9440};
inline constexpr Colour flow_colour{0xc9f3ff};

/// It ties a switch's words to its cells. The index is a position in the fight's switches.
constexpr Colour switch_colour(std::size_t index) {
    constexpr std::array<Colour, 8> colours{
        {{0xb6f25c}, {0xff9ad0}, {0x6ff2e0}, {0xffe9a8}, {0xa9b8ff}, {0xffb48a}, {0xe4e9ec}, {0x6fd88f}}};
    return colours.at(index % colours.size());
}

} // namespace creel
