#pragma once

#include "runtime/session/screens/free_play/choice_menu.h"

namespace creel {

/// What a finished cast brought. `rank` says whether a ranked dive counted.
Element result_screen(const Context& context, ChoiceMenu& choices, Element rank);
/// Whether the window is so low that the result must be smaller.
bool is_result_compact(const Context& context);

} // namespace creel
