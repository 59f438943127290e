#pragma once

#include "runtime/core/tile/action.h"
#include "runtime/core/tile/intents.h"

#include <map>
#include <unordered_map>

namespace creel {

/// Thinks some beats ahead in a tile fight, about the fish as it behaves now. It sees neither a later phase
/// nor the fish's dice. What it remembers only saves time.
class Lookahead {
public:
    Lookahead(const FightSetup& fight, const FittedTemper& temper);

    Action best_action(FightState state, Step intent, int beats);

private:
    struct Best {
        Action action;
        std::int64_t worth = 0;
    };

    Best weigh(const FightState& state, Step intent, int beats);
    std::int64_t forecasts(const FightState& state, int beats);
    /// Whether it is one of the few block points nearest to the fish.
    bool is_near(const FightState& state, std::size_t point) const;

    /// With one temper, and a stamina that never runs out or fills up.
    FightSetup fight_;
    std::vector<Action> actions_;
    std::map<DistanceField::Key, DistanceField> distance_fields_;
    std::unordered_map<std::uint64_t, std::int64_t> forecasts_;
};

} // namespace creel
