#include "runtime/analysis/bots/bot_controls.h"

#include <algorithm>

namespace creel {
namespace {

/// In hundredths, by the figures that the duel's screen shows.
std::int64_t turns_to_fell(const DuelSetup& duel, const DuelProgress& duel_progress, Side striker) {
    const auto health = striker == Side::angler ? duel_progress.fish_hp : duel_progress.angler_hp;
    const auto& dice = duel.combatant(striker).damage;
    const std::int64_t hits =
        std::max(1, attack_of(duel, duel_progress.turn_state, striker).faces_that_hit());
    const std::int64_t twice_the_damage = std::max(1, (dice.count * (dice.sides + 1)) + (2 * dice.bonus));
    return 100 + (std::int64_t{health} * 200 * d20_sides / (hits * twice_the_damage));
}

} // namespace

Move duel_move(const SkillProfile& profile, BotControls& controls, const DuelProgress& duel_progress) {
    const auto& duel = current_duel(controls.plan(), controls.cast());
    const auto needed = turns_to_fell(duel, duel_progress, Side::angler);
    const auto lasted = turns_to_fell(duel, duel_progress, Side::fish);
    const auto nerve = controls.sought().contains(controls.cast().hooked[controls.cast().fought].candidate)
                           ? 0
                           : profile.nerve;
    if (duel_progress.part == DuelProgress::Part::sighting) {
        return {100 * lasted >= nerve * needed ? Move::Type::strike : Move::Type::flee};
    }
    // A slip is a panic, while it is hurt.
    if (controls.slips(profile) ? duel_progress.angler_hp < duel.angler.hp : 200 * lasted < nerve * needed) {
        return {Move::Type::flee};
    }
    for (std::size_t duel_condition = 0;
         duel_condition < duel.duel_conditions.size() && needed > 300 && profile.beats_ahead > 1;
         ++duel_condition) {
        if (const Move item{Move::Type::item, duel_condition}; !refusal(duel, duel_progress, item)) {
            return item;
        }
    }
    return {};
}

} // namespace creel
