#pragma once

#include "runtime/analysis/odds/odds.h"
#include "runtime/core/dice/dice_cast.h"
#include "runtime/core/dice/shore.h"

namespace creel {

// These two leave the points to `odds_of_cast`.
Odds odds_of_dice(const DiceCast& dice, std::span<const Candidate> candidates);
Odds odds_of_range(std::span<const Candidate> candidates);

struct SearchOdds {
    double success = 0;
    /// For each entry of the table, given a success.
    std::vector<double> entries;
};

SearchOdds odds_of_search(const Search& search);

struct MatchOdds {
    double win = 0;
    double tie = 0;
    double loss = 0;

    /// What one match adds to the angler's money, on average.
    double gain(const Rival& rival, bool has_won_before = false) const {
        return (win * rival.winnings(has_won_before).money) - (loss * rival.stake);
    }
};

MatchOdds odds_of_match(const Tournament& tournament);

/// Calls `visit(result, chance)` for each of the outcomes.
template <class List, class Visit>
void for_each_chance(const List& outcomes, const Visit& visit) {
    const auto total = static_cast<double>(total_weight(outcomes));
    for (const auto& [result, weight] : outcomes) {
        visit(result, weight == 0 ? 0 : static_cast<double>(weight) / total);
    }
}

} // namespace creel
