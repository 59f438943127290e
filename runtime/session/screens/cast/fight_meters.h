#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// The fish's name and temper, its stamina, the snag meter and the beat.
Element fight_meters(const Context& context, const Fight& fight, const Bout& bout);

} // namespace creel
