#pragma once

#include "runtime/scene/forecast.h"
#include "runtime/session/screens/context.h"

namespace creel {

/// What the beat would cost and bring about, as a row of short tags.
Element forecast_tags(const Context& context, const FightSetup& fight, const FightProgress& fight_progress,
                      const Forecast& forecast);

} // namespace creel
