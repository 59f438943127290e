#pragma once

#include "content/model/values/colour.h"

namespace creel {

/// What matters most on screen: the main button, a prize, the angler's own doing.
inline constexpr Colour gold{0xffd257};
/// A hit, a stun or a snag.
inline constexpr Colour alarm_colour{0xff5a4a};
inline constexpr Colour angler_colour{0xffc533};
/// The tile that a fish makes for, and what it gains there.
inline constexpr Colour sought_colour{0xd9a2ff};
inline constexpr Colour block_colour{0xff9440};

} // namespace creel
