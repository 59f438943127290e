#pragma once

#include "content/model/kinds/quest.h"
#include "runtime/core/cast_plan.h"

namespace creel {

/// What some casts are for.
struct CatchGoal {
    enum class Prize : std::uint8_t { catches, coins, bounty };

    Prize prize = Prize::catches;
    /// Which catches count. Its `count` does not matter here.
    Goal goal;
    /// A piece of gear that the catch must teach, and one that it must drop.
    std::string masters;
    std::string drops;

    bool needs_perfect() const { return goal.perfect || !masters.empty(); }
    /// Whether it is after some fish and not others.
    bool is_choosy() const {
        return !goal.fish.empty() || !goal.size.empty() || goal.min_weight_lb > 0_dec || !drops.empty();
    }
};

/// One way for a cast to serve a wish.
struct Bite {
    std::size_t candidate = 0;
    /// Of a dice cast, a position in its sizes.
    std::size_t size = 0;
    /// Exact, for one cast. In a dive, it is how many of the fish are in the water on average.
    double chance = 0;
    /// What landing it brings on average: a share of a catch that counts, coins or experience.
    double worth = 0;
};

/// Those that have some chance, by chance times worth, the best first.
std::vector<Bite> bites_for(const Snapshot& content, const CastPlan& plan, const CatchGoal& catch_goal);

/// What the candidate may drop when it is beaten in a duel.
Outcomes<std::string> drops_of(const CastPlan& plan, std::size_t candidate);

} // namespace creel
