#pragma once

#include "runtime/core/tile/action.h"
#include "runtime/core/tile/intents.h"

#include <map>
#include <unordered_map>

namespace creel {

/// Thinks some beats ahead in a tile fight, about the fish as it behaves now. It sees neither a later phase
/// nor the fish's dice. What it remembers only saves time.
class Foresight {
public:
    Foresight(const Fight& fight, const Mood& mood);

    Action best_action(FightState state, Step intent, int beats);

private:
    struct Best {
        Action action;
        std::int64_t worth = 0;
    };

    Best weigh(const FightState& state, Step intent, int beats);
    std::int64_t prospects(const FightState& state, int beats);
    /// Whether it is one of the few block points nearest to the fish.
    bool is_near(const FightState& state, std::size_t point) const;

    /// With one mood, and a stamina that never runs out or fills up.
    Fight fight_;
    std::vector<Action> actions_;
    std::map<Scent::Key, Scent> scents_;
    std::unordered_map<std::uint64_t, std::int64_t> prospects_;
};

} // namespace creel
