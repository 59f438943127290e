#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// The fish's name and temper, its stamina, the snag meter and the beat.
Element fight_meters(const Context& context, const FightSetup& fight, const FightProgress& fight_progress);

} // namespace creel
