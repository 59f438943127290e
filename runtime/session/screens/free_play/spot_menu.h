#pragma once

#include "runtime/session/screens/free_play/choice_menu.h"

namespace creel {

/// The title of a game that has no places: its spots, any of which may be fished.
Element spot_menu(const Context& context, ChoiceMenu& choices);

} // namespace creel
