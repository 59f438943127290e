#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// None in the editor, which has a toolbar.
Element pause_button(const Context& context);
/// Small and low, so that a tester can still see the moment that was paused.
Element pause_panel(const Context& context);

} // namespace creel
