#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// A card for the phase, if it has a name or a text, and one for each switch, with what it waits for.
Element switch_cards(const Context& context, const FightSetup& fight, const FightState& state);

/// About the most that they come to in this fight, so that the board need not move as they change.
float switch_cards_height(const FightSetup& fight);

} // namespace creel
