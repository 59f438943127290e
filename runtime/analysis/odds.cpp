#include "runtime/analysis/odds.h"

#include <algorithm>

namespace creel {

namespace {

Odds odds_of(const Outcomes<std::size_t>& outcomes, std::span<const Candidate> candidates) {
    const auto total = static_cast<double>(total_weight(outcomes));
    Odds odds{.fish = std::vector<double>(candidates.size()), .nothing = outcomes.empty() ? 1.0 : 0.0};
    for (const auto& [candidate, weight] : outcomes) {
        odds.fish[candidate] = static_cast<double>(weight) / total;
        odds.expected_points += odds.fish[candidate] * candidates[candidate].fish->points;
    }
    return odds;
}

} // namespace

Odds odds_at_depth(const Column& column, std::int64_t depth) {
    return odds_of(column.spawn_outcomes(depth), column.candidates);
}

Odds odds_of_cast(const CastPlan& plan) {
    return plan.hooking == Hooking::dive ? odds_in_column(plan.column)
                                         : odds_of(plan.bite_outcomes(), plan.candidates());
}

Odds odds_in_column(const Column& column) {
    const auto stretches = even_stretches(column);
    const auto slots_in = [&column](const Stretch& stretch) {
        return static_cast<double>(stretch.bottom - stretch.top + 1) /
               static_cast<double>(column.spacing_at(stretch.top));
    };
    double slots = 0;
    for (const auto& stretch : stretches) {
        slots += slots_in(stretch);
    }
    Odds odds{.fish = std::vector<double>(column.candidates.size()), .nothing = 0};
    // Divided last, so that a certainty comes out as exactly 1.
    for (const auto& stretch : stretches) {
        const auto share = slots_in(stretch);
        const auto there = odds_at_depth(column, stretch.top);
        std::ranges::transform(odds.fish, there.fish, odds.fish.begin(),
                               [share](double sum, double chance) { return sum + (share * chance); });
        odds.nothing += share * there.nothing;
        odds.expected_points += share * there.expected_points;
    }
    for (auto& chance : odds.fish) {
        chance /= slots;
    }
    odds.nothing /= slots;
    odds.expected_points /= slots;
    return odds;
}

std::vector<Stretch> depth_gaps(const Column& column) {
    std::vector<Stretch> gaps;
    const auto reach = column.deepest_reach();
    for (const auto& stretch : even_stretches(column)) {
        if (stretch.top > reach || !column.spawn_outcomes(stretch.top).empty()) {
            continue;
        }
        if (gaps.empty() || gaps.back().bottom + 1 != stretch.top) {
            gaps.push_back(stretch);
        }
        gaps.back().bottom = std::min(stretch.bottom, reach);
    }
    return gaps;
}

} // namespace creel
