#include "runtime/analysis/career/attempts.h"

#include "runtime/analysis/career/lucky_play.h"

#include <algorithm>

namespace creel {

std::optional<CareerInput> LuckyAttempts::cast(const Standing& standing, const CastPlan& plan,
                                               const Wish& wish, bool /*bold*/) {
    auto bites = bites_for(standing.content(), plan, wish);
    if (wish.prize != Wish::Prize::catches) {
        std::ranges::stable_sort(bites, std::greater(), &Bite::worth);
    }
    for (const auto& bite : bites) {
        if (auto input = lucky_cast(plan, wish, bite, odds_)) {
            return input;
        }
    }
    return std::nullopt;
}

} // namespace creel
