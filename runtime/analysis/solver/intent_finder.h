#pragma once

#include "runtime/core/tile/intents.h"

#include <map>

namespace creel {

/// The fish's intents in many states of one fight. It keeps distance fields, up to a few megabytes of them.
class IntentFinder {
public:
    Intents find(const FightSetup& fight, const FightState& state);
    /// This keeps nothing, so that several threads may call it.
    Intents look_up(const FightSetup& fight, const FightState& state) const;

private:
    std::map<DistanceField::Key, DistanceField> fields_;
};

} // namespace creel
