#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

inline constexpr float status_bar_height = 60;

/// Where the angler is, and what they have.
Element status_bar(const Context& context);

} // namespace creel
