#include "runtime/analysis/career/attempts.h"

#include "runtime/analysis/career/lucky_play.h"

#include <algorithm>

namespace creel {

std::optional<CareerInput> LuckyAttempts::cast(const CareerStatus& status, const CastPlan& plan,
                                               const CatchGoal& catch_goal, bool /*bold*/) {
    auto bites = bites_for(status.content(), plan, catch_goal);
    if (catch_goal.prize != CatchGoal::Prize::catches) {
        std::ranges::stable_sort(bites, std::greater(), &Bite::worth);
    }
    for (const auto& bite : bites) {
        if (auto input = lucky_cast(plan, catch_goal, bite, odds_)) {
            return input;
        }
    }
    return std::nullopt;
}

} // namespace creel
