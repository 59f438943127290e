#pragma once

#include "runtime/analysis/solver/intent_finder.h"
#include "runtime/analysis/solver/state_key.h"
#include "runtime/core/tile/action.h"

#include <unordered_map>

namespace creel {

/// Thinks some beats ahead in a tile fight, about the fish as it behaves now. It sees neither a later phase
/// nor the fish's dice. What it remembers only saves time.
class Lookahead {
public:
    Lookahead(const FightSetup& fight, const FittedPhase& phase);

    Action best_action(FightState state, Step intent, int beats);

    bool has_fight_of(const Lookahead& other) const { return fight_.is_like(other.fight_); }
    /// How many states it has weighed.
    std::size_t remembered() const { return remembered_; }

private:
    struct Best {
        /// A position in `actions_`.
        std::uint16_t action = 0;
        std::int64_t worth = 0;
    };

    /// What is known of one state.
    struct Forecast {
        static constexpr std::uint16_t unknown = 0xFFFF;

        std::optional<std::int64_t> worth;
        /// By `Step`, the best reply to that intent.
        std::array<std::uint16_t, all_directions.size() + 1> replies{unknown, unknown, unknown, unknown,
                                                                     unknown};
    };

    Best weigh(const FightState& state, Step intent, int beats);
    Forecast& known(const FightState& state, int beats);
    std::int64_t forecast(const FightState& state, int beats);
    /// Whether it is one of the few block points nearest to the fish.
    bool is_near(const FightState& state, std::size_t point) const;

    /// With one phase, and a stamina that never runs out or fills up.
    FightSetup fight_;
    std::vector<Action> actions_;
    IntentFinder intents_;
    /// By the beats that they look ahead.
    std::vector<std::unordered_map<StateKey, Forecast, StateKeyHash>> forecasts_;
    std::size_t remembered_ = 0;
};

} // namespace creel
