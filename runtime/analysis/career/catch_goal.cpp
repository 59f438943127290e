#include "runtime/analysis/career/catch_goal.h"

#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/core/career/status.h"
#include "runtime/core/duel/spoils.h"

#include <algorithm>

namespace creel {
namespace {

/// Their `worth` is the mean price.
std::vector<Bite> all_bites(const CastPlan& plan) {
    const auto& candidates = plan.candidates();
    const auto odds = odds_of_cast(plan);
    std::vector<Bite> bites;
    if (plan.hooking != Hooking::dice) {
        const auto draws = plan.hooking == Hooking::dive ? slots_in(plan.column) : 1;
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            bites.push_back({index, 0, draws * odds.fish[index], 1.0 * candidates[index].fish->price});
        }
        return bites;
    }
    for (std::size_t size = 0; size < odds.sizes.size(); ++size) {
        double price = 0;
        for (std::size_t grade = 0; grade < odds.grades.size(); ++grade) {
            price += odds.grades[grade] * plan.dice.price(size, grade);
        }
        for_each_chance(plan.dice.species_outcomes(candidates, size),
                        [&](std::size_t candidate, double chance) {
                            bites.push_back({candidate, size, odds.sizes[size] * chance, price});
                        });
    }
    return bites;
}

double share_at_least(const Fish& fish, Decimal weight) {
    const auto most = heaviest(fish).thousandths;
    const auto least = (2 * fish.weight_lb.thousandths) - most;
    return static_cast<double>(most - std::max(least, weight.thousandths) + 1) /
           static_cast<double>(most - least + 1);
}

double share_that_counts(const Snapshot& content, const CastPlan& plan, const CatchGoal& catch_goal,
                         const Bite& bite) {
    const auto& candidate = plan.candidates()[bite.candidate];
    const auto& sizes = plan.dice.rules.sizes;
    const Landed best{.fish = candidate.record->id(),
                      .spot = plan.spot->id(),
                      .weight_lb = heaviest(*candidate.fish),
                      .size = plan.hooking == Hooking::dice ? sizes[bite.size].id : std::string(),
                      .perfect = plan.landing != Landing::instant};
    const auto piece = content.find(Gear::kind(), catch_goal.masters);
    if (!counts_for(catch_goal.goal, best, sizes) ||
        (piece && !teaches(piece->as<Gear>(), candidate.fish->tier, plan.landing))) {
        return 0;
    }
    double dropped = catch_goal.drops.empty() ? 1 : 0;
    if (!catch_goal.drops.empty() && plan.landing == Landing::duel) {
        for_each_chance(drops_of(plan, bite.candidate), [&](const std::string& gear, double chance) {
            dropped += gear == catch_goal.drops ? chance : 0;
        });
    }
    return dropped * share_at_least(*candidate.fish, catch_goal.goal.min_weight_lb);
}

} // namespace

std::vector<Bite> bites_for(const Snapshot& content, const CastPlan& plan, const CatchGoal& catch_goal) {
    auto bites = all_bites(plan);
    for (auto& bite : bites) {
        const auto& fish = *plan.candidates()[bite.candidate].fish;
        const auto paid = plan.landing == Landing::duel ? bounty(plan.duel_rules, fish.duel) : 0;
        bite.worth = catch_goal.prize == CatchGoal::Prize::catches
                         ? share_that_counts(content, plan, catch_goal, bite)
                     : catch_goal.prize == CatchGoal::Prize::coins ? bite.worth + paid
                                                                   : paid;
    }
    std::erase_if(bites, [](const Bite& bite) { return bite.chance * bite.worth <= 0; });
    std::ranges::stable_sort(bites, std::greater(),
                             [](const Bite& bite) { return bite.chance * bite.worth; });
    return bites;
}

Outcomes<std::string> drops_of(const CastPlan& plan, std::size_t candidate) {
    return drop_outcomes(plan.duel_rules, plan.spot->as<Spot>().drops,
                         plan.candidates()[candidate].fish->rank, plan.angler);
}

} // namespace creel
