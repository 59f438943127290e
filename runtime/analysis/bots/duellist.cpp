#include "runtime/analysis/bots/hands.h"

#include <algorithm>

namespace creel {
namespace {

/// In hundredths, by the figures that the duel's screen shows.
std::int64_t turns_to_fell(const Duel& duel, const Clash& clash, Side striker) {
    const auto health = striker == Side::angler ? clash.fish_hp : clash.angler_hp;
    const auto& dice = duel.combatant(striker).damage;
    const std::int64_t hits = std::max(1, attack_of(duel, clash.stance, striker).faces_that_hit());
    const std::int64_t twice_the_damage = std::max(1, (dice.count * (dice.sides + 1)) + (2 * dice.bonus));
    return 100 + (std::int64_t{health} * 200 * d20_sides / (hits * twice_the_damage));
}

} // namespace

Move duel_move(const Talent& talent, Hands& hands, const Clash& clash) {
    const auto& duel = current_duel(hands.plan(), hands.cast());
    const auto needed = turns_to_fell(duel, clash, Side::angler);
    const auto lasted = turns_to_fell(duel, clash, Side::fish);
    const auto nerve =
        hands.sought().contains(hands.cast().hooked[hands.cast().fought].candidate) ? 0 : talent.nerve;
    if (clash.part == Clash::Part::sighting) {
        return {100 * lasted >= nerve * needed ? Move::Type::strike : Move::Type::flee};
    }
    // A slip is a panic, while it is hurt.
    if (hands.slips(talent) ? clash.angler_hp < duel.angler.hp : 200 * lasted < nerve * needed) {
        return {Move::Type::flee};
    }
    for (std::size_t ailment = 0; ailment < duel.ailments.size() && needed > 300 && talent.beats_ahead > 1;
         ++ailment) {
        if (const Move item{Move::Type::item, ailment}; !refusal(duel, clash, item)) {
            return item;
        }
    }
    return {};
}

} // namespace creel
