#include "runtime/core/duel/spoils.h"

#include <algorithm>
#include <set>

namespace creel {

int bounty(const DuelRules& rules, const FishDuel& fish) {
    return static_cast<int>(rules.bounty_share.thousandths * fish.ac * fish.hp / Decimal::one);
}

Outcomes<std::string> drop_outcomes(const DuelRules& rules, std::span<const Drop> drops, int rank,
                                    const Angler& angler, std::span<const std::string> taken) {
    std::set<std::string> offered;
    for (const auto& [gear, min_rank, min_level] : drops) {
        const bool is_owned = angler.inventory.owned.contains(gear) ||
                              std::ranges::count(angler.gear, gear) > 0 ||
                              std::ranges::count(taken, gear) > 0;
        if (!is_owned && rank >= std::max(min_rank, rules.drop_from_rank) && angler.level >= min_level) {
            offered.insert(gear);
        }
    }
    const auto percent =
        std::clamp(rules.drop_percent_per_rank * (rank - rules.drop_rank_offset), 0, rules.drop_most_percent);
    Outcomes<std::string> outcomes{{{}, offered.empty() ? 1 : (100 - percent) * std::ssize(offered)}};
    for (const auto& gear : offered) {
        outcomes.push_back({gear, percent});
    }
    return outcomes;
}

} // namespace creel
