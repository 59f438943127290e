#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// Whether a cast under way has rolls or a duel to show.
bool has_lake_screen(const Game& game);
/// The rolls of a cast, the two sides of a duel, and the moves that the angler may make.
Element lake_screen(const Context& context);

} // namespace creel
