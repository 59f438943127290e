#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// The gauges and the steering of a dive.
Element dive_screen(const Context& context);

} // namespace creel
