#include "runtime/analysis/odds/odds.h"

#include "runtime/analysis/odds/dice_odds.h"

#include <algorithm>
#include <numeric>

namespace creel {

namespace {

Odds odds_of(const Outcomes<std::size_t>& outcomes, std::span<const Candidate> candidates) {
    const auto total = static_cast<double>(total_weight(outcomes));
    Odds odds{.fish = std::vector<double>(candidates.size()), .nothing = outcomes.empty() ? 1.0 : 0.0};
    for (const auto& [candidate, weight] : outcomes) {
        odds.fish[candidate] = static_cast<double>(weight) / total;
    }
    return odds;
}

/// With its points and, unless it has them, takings at each fish's own price.
Odds priced(Odds odds, std::span<const Candidate> candidates) {
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        odds.expected_points += odds.fish[index] * candidates[index].fish->points;
        if (odds.takings.size() == index) {
            odds.takings.push_back(odds.fish[index] * candidates[index].fish->price);
        }
    }
    return odds;
}

double slots_in(const Column& column, const Stretch& stretch) {
    return static_cast<double>(stretch.bottom - stretch.top + 1) /
           static_cast<double>(column.spacing_at(stretch.top));
}

} // namespace

double slots_in(const Column& column) {
    double slots = 0;
    for (const auto& stretch : even_stretches(column)) {
        slots += slots_in(column, stretch);
    }
    return slots;
}

double Odds::worth() const {
    return std::accumulate(takings.begin(), takings.end(), 0.0);
}

Odds odds_at_depth(const Column& column, std::int64_t depth) {
    return priced(odds_of(column.spawn_outcomes(depth), column.candidates), column.candidates);
}

Odds odds_of_cast(const CastPlan& plan) {
    const auto& candidates = plan.candidates();
    switch (plan.hooking) {
    case Hooking::dive:
        return odds_in_column(plan.column);
    case Hooking::dice:
        return priced(odds_of_dice(plan.dice, candidates), candidates);
    case Hooking::range:
        return priced(odds_of_range(candidates), candidates);
    case Hooking::bait:
        break;
    }
    return priced(odds_of(plan.bite_outcomes(), candidates), candidates);
}

Odds odds_in_column(const Column& column) {
    const auto stretches = even_stretches(column);
    const auto slots = slots_in(column);
    Odds odds{.fish = std::vector<double>(column.candidates.size()), .nothing = 0};
    // Divided last, so that a certainty comes out as exactly 1.
    for (const auto& stretch : stretches) {
        const auto share = slots_in(column, stretch);
        const auto outcomes = column.spawn_outcomes(stretch.top);
        const auto total = static_cast<double>(total_weight(outcomes));
        for (const auto& [candidate, weight] : outcomes) {
            odds.fish[candidate] += share * (static_cast<double>(weight) / total);
        }
        odds.nothing += outcomes.empty() ? share : 0;
    }
    for (auto& chance : odds.fish) {
        chance /= slots;
    }
    odds.nothing /= slots;
    return priced(std::move(odds), column.candidates);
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
