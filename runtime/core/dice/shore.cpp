#include "runtime/core/dice/shore.h"

#include "content/model/limits.h"
#include "runtime/core/dice/dice_cast.h"

namespace creel {

Search Search::of(const BaitTable& zone, const Tackle& tackle) {
    Search search{.bonus = tackle.luck + tackle.total(&Effects::search_bonus), .dc = zone.dc};
    for (const auto& [bait, weight] : zone.entries) {
        search.baits.push_back({bait, weight.thousandths});
    }
    return search;
}

Find Search::roll(Random& random) const {
    Find find{Roll::of(random, bonus)};
    if (const auto* bait = random.draw(baits); bait != nullptr && succeeds(find.roll)) {
        find.bait = *bait;
    }
    return find;
}

Tournament Tournament::of(const DiceRules& rules, const Rival& rival, const Tackle& tackle) {
    return {rules.sizes.empty() ? std::vector<Size>(1) : rules.sizes, tackle.total(&Effects::catch_bonus),
            rival.catch_bonus};
}

Outcomes<Entry> Tournament::entry_outcomes(const Roll& roll) const {
    const auto size = row_for(sizes, roll.total());
    Outcomes<Entry> outcomes;
    for (int rank = 1; rank <= limits::rank; ++rank) {
        if (sizes[size].holds(rank)) {
            outcomes.push_back({{roll, size, rank}, 1});
        }
    }
    return outcomes.empty() ? Outcomes<Entry>{{{roll, size, 0}, 1}} : outcomes;
}

Match Tournament::roll(Random& random) const {
    const auto enter = [&](int bonus) {
        const auto outcomes = entry_outcomes(Roll::of(random, bonus));
        return *random.draw(outcomes);
    };
    const auto angler = enter(angler_bonus);
    return {angler, enter(rival_bonus)};
}

} // namespace creel
