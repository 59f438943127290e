#pragma once

#include "runtime/core/tile/intents.h"

#include <map>
#include <tuple>

namespace creel {

/// The fish's intents in many states of one fight. It keeps distance fields, up to a few megabytes of them.
class IntentFinder {
public:
    Intents find(const FightSetup& fight, const FightState& state);
    /// This keeps nothing, so that several threads may call it.
    Intents look_up(const FightSetup& fight, const FightState& state) const;

private:
    /// All that a field depends on: the sought ground, the blocks, the switches and the wear.
    using Key = std::tuple<int, FightState::Blocks, SwitchMask, std::vector<WornCell>>;

    static Key key_of(const FightSetup& fight, const FightState& state);

    std::map<Key, DistanceField> fields_;
};

} // namespace creel
