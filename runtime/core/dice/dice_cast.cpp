#include "runtime/core/dice/dice_cast.h"

#include <algorithm>

namespace creel {
namespace {

template <class Fits>
Outcomes<std::size_t> by_appeal(std::span<const Candidate> candidates, const Fits& fits) {
    Outcomes<std::size_t> outcomes;
    outcomes.reserve(candidates.size());
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (candidates[index].appeal > 0 && fits(*candidates[index].fish)) {
            outcomes.push_back({index, candidates[index].appeal});
        }
    }
    return outcomes;
}

std::optional<std::size_t> draw(const Outcomes<std::size_t>& outcomes, Random& random) {
    const auto* drawn = random.draw(outcomes);
    return drawn != nullptr ? std::optional(*drawn) : std::nullopt;
}

template <class Row>
void keep_a_row(std::vector<Row>& rows) {
    rows.resize(std::max<std::size_t>(1, rows.size()));
}

} // namespace

DiceCast DiceCast::of(DiceRules rules, const Tackle& tackle, const Angler& angler) {
    keep_a_row(rules.checks);
    keep_a_row(rules.sizes);
    keep_a_row(rules.grades);
    const auto cap =
        std::ranges::find(rules.sizes.begin(), rules.sizes.end() - 1, angler.size_cap, &Size::id) -
        rules.sizes.begin();
    return {.rules = std::move(rules),
            .dex = tackle.total(&Effects::dex),
            .catch_bonus = tackle.total(&Effects::catch_bonus),
            .type_bonus = tackle.total(&Effects::type_bonus) + tackle.luck +
                          (angler.night ? tackle.total(&Effects::night_type_bonus) : 0),
            .edge = edge_of(tackle.effects.advantage, false),
            .size_up = tackle.effects.size_up,
            .cap = static_cast<std::size_t>(cap)};
}

std::size_t DiceCast::size_for(const Roll& catch_roll) const {
    const auto rolled = row_for(rules.sizes, catch_roll.total());
    return std::min(cap, rolled + (size_up && rules.sizes[rolled].ranks ? 1 : 0));
}

Outcomes<std::size_t> DiceCast::species_outcomes(std::span<const Candidate> candidates,
                                                 std::size_t size) const {
    const auto& row = rules.sizes[size];
    const bool night_fish_only = std::ranges::any_of(candidates, [&row](const Candidate& candidate) {
        return candidate.fish->time == BiteTime::night && row.holds(candidate.fish->rank);
    });
    return by_appeal(candidates, [&](const Fish& fish) {
        return row.holds(fish.rank) && (!night_fish_only || fish.time == BiteTime::night);
    });
}

Rolls DiceCast::roll(std::span<const Candidate> candidates, Random& random) const {
    Rolls rolls{.check = Roll::of(random, dex)};
    rolls.catch_roll = Roll::of(random, modifier(rolls.check) + catch_bonus, edge);
    rolls.rolled_size = row_for(rules.sizes, rolls.catch_roll.total());
    rolls.size = size_for(rolls.catch_roll);
    rolls.candidate = draw(species_outcomes(candidates, rolls.size), random);
    rolls.type_roll = Roll::of(random, type_bonus);
    rolls.grade = grade_for(rolls.type_roll);
    return rolls;
}

Outcomes<std::size_t> range_outcomes(std::span<const Candidate> candidates, int first, int second) {
    return by_appeal(candidates, [=](const Fish& fish) {
        return std::min(first, second) <= fish.rank && fish.rank <= std::max(first, second);
    });
}

Rolls roll_range(std::span<const Candidate> candidates, Random& random) {
    Rolls rolls{.check = Roll::of(random, 0)};
    rolls.catch_roll = Roll::of(random, 0);
    rolls.candidate =
        draw(range_outcomes(candidates, rolls.check.natural(), rolls.catch_roll.natural()), random);
    return rolls;
}

} // namespace creel
