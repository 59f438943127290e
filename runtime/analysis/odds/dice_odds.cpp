#include "runtime/analysis/odds/dice_odds.h"

#include <map>

namespace creel {
namespace {

/// Whole weights are summed first, so that a certainty comes out as exactly 1.
std::vector<double> shares_of(const std::vector<std::int64_t>& weights) {
    std::int64_t total = 0;
    for (const auto weight : weights) {
        total += weight;
    }
    std::vector<double> shares;
    shares.reserve(weights.size());
    for (const auto weight : weights) {
        shares.push_back(static_cast<double>(weight) / static_cast<double>(total));
    }
    return shares;
}

void add_bites(Odds& odds, const Outcomes<std::size_t>& outcomes, double share, double price = 0) {
    odds.nothing += outcomes.empty() ? share : 0;
    for_each_chance(outcomes, [&](std::size_t candidate, double chance) {
        odds.fish[candidate] += share * chance;
        if (!odds.takings.empty()) {
            odds.takings[candidate] += share * chance * price;
        }
    });
}

std::map<int, double> rank_chances(const Tournament& tournament, int bonus) {
    std::map<int, double> chances;
    for_each_chance(roll_outcomes(bonus), [&](const Roll& roll, double share) {
        for_each_chance(tournament.entry_outcomes(roll),
                        [&](const Entry& entry, double chance) { chances[entry.rank] += share * chance; });
    });
    return chances;
}

} // namespace

Odds odds_of_dice(const DiceCast& dice, std::span<const Candidate> candidates) {
    std::vector<std::int64_t> checks(dice.rules.checks.size());
    std::vector<std::int64_t> sizes(dice.rules.sizes.size());
    std::vector<std::int64_t> grades(dice.rules.grades.size());
    for (const auto& [check, check_weight] : roll_outcomes(dice.dex)) {
        checks[row_for(dice.rules.checks, check.total())] += check_weight;
        for (const auto& [roll, weight] : roll_outcomes(dice.modifier(check) + dice.catch_bonus, dice.edge)) {
            sizes[dice.size_for(roll)] += check_weight * weight;
        }
    }
    for (const auto& [roll, weight] : roll_outcomes(dice.type_bonus)) {
        grades[dice.grade_for(roll)] += weight;
    }
    const std::vector<double> none(candidates.size());
    Odds odds{.fish = none,
              .nothing = 0,
              .takings = none,
              .checks = shares_of(checks),
              .sizes = shares_of(sizes),
              .grades = shares_of(grades)};
    for (std::size_t size = 0; size < sizes.size(); ++size) {
        double price = 0;
        for (std::size_t grade = 0; grade < grades.size(); ++grade) {
            price += odds.grades[grade] * dice.price(size, grade);
        }
        add_bites(odds, dice.species_outcomes(candidates, size), odds.sizes[size], price);
    }
    return odds;
}

Odds odds_of_range(std::span<const Candidate> candidates) {
    Odds odds{.fish = std::vector<double>(candidates.size()), .nothing = 0};
    const auto die = roll_outcomes(0);
    for (const auto& [first, first_weight] : die) {
        for (const auto& [second, second_weight] : die) {
            // The order of the dice does not matter, so one stands for both.
            if (const auto orders = first.natural() == second.natural() ? 1 : 2;
                first.natural() <= second.natural()) {
                add_bites(odds, range_outcomes(candidates, first.natural(), second.natural()),
                          static_cast<double>(orders * first_weight * second_weight));
            }
        }
    }
    const auto total = static_cast<double>(total_weight(die) * total_weight(die));
    for (auto& chance : odds.fish) {
        chance /= total;
    }
    odds.nothing /= total;
    return odds;
}

SearchOdds odds_of_search(const Search& search) {
    std::vector<std::int64_t> weights(2);
    for (const auto& [roll, weight] : roll_outcomes(search.bonus)) {
        weights[search.succeeds(roll) && total_weight(search.baits) > 0 ? 1 : 0] += weight;
    }
    SearchOdds odds{.success = shares_of(weights).back()};
    for_each_chance(search.baits,
                    [&odds](const std::string& /*bait*/, double chance) { odds.entries.push_back(chance); });
    return odds;
}

MatchOdds odds_of_match(const Tournament& tournament) {
    MatchOdds odds;
    const auto rivals = rank_chances(tournament, tournament.rival_bonus);
    for (const auto& [ours, share] : rank_chances(tournament, tournament.angler_bonus)) {
        for (const auto& [theirs, chance] : rivals) {
            const auto outcome = Match{{.rank = ours}, {.rank = theirs}}.outcome();
            (std::is_gt(outcome) ? odds.win : std::is_lt(outcome) ? odds.loss : odds.tie) += share * chance;
        }
    }
    return odds;
}

} // namespace creel
