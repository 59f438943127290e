#pragma once

#include "content/model/kinds/theme.h"
#include "runtime/scene/art/colours.h"
#include "runtime/session/screen.h"

namespace creel {

/// The colours of the screens, which `apply_theme` turns into a studio's. `gold` is shared with the scene.
namespace theme {

inline constexpr Colour text{0xf4fafc};
inline constexpr Colour muted{0x9dbccd};
inline constexpr Colour on_gold{0x2a2000};
inline constexpr Colour hint{0x9fe3f5};
inline constexpr Colour done{0xaeeec0};
inline constexpr Colour trouble{0xffb09f};
/// What a fish is like, or suffers from.
inline constexpr Colour trait{0xe6ccff};
inline constexpr Colour hurt{0xff8a7a};
inline constexpr Colour near_miss{0xc9f3ff};
inline constexpr Colour healthy{0x2e9e63};

inline constexpr Colour night{0x0b2233};
inline constexpr Colour button{0x2d6182};
inline constexpr Colour current_row{0x1f445c};
inline constexpr Colour inset{0x16354a};
/// Behind words that stand on the scene.
inline constexpr Rgba outline{night, 0xc0};

} // namespace theme

// These two work on any screen, so no screen has code for them.
void apply_theme(Element& root, const GameTheme& own);
void enlarge_text(Element& root);

} // namespace creel
