#pragma once

#include "runtime/session/screens/free_play/choice_menu.h"

namespace creel {

/// Names what the editor's preview shows, and offers the cast.
Element caption(const Context& context, ChoiceMenu& choices);

} // namespace creel
