#pragma once

#include "runtime/core/tile/resolve.h"

namespace creel {

/// One beat of a fight as it might go.
struct Turn {
    Step intent = Step::stay;
    Action action;
    FightState after;

    bool operator==(const Turn&) const = default;
};

/// A fight from its start.
using Line = std::vector<Turn>;

} // namespace creel
