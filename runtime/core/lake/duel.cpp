#include "runtime/core/lake/duel.h"

#include <algorithm>

namespace creel {
namespace {

/// What the conditions on a side add up to. One that came in two ways counts once.
Affliction borne_by(const Duel& duel, const Stance& stance, Side side) {
    Affliction sum;
    std::vector<std::string_view> counted;
    for (std::size_t index = 0; index < duel.ailments.size(); ++index) {
        const auto& [id, does, cause] = duel.ailments[index];
        if (stance.turns_left[index] != 0 && duel.ailments[index].bearer() == side &&
            std::ranges::count(counted, id) == 0) {
            counted.emplace_back(id);
            sum.advantage = sum.advantage || does.advantage;
            sum.disadvantage = sum.disadvantage || does.disadvantage;
            sum.loses_turns = sum.loses_turns || does.loses_turns;
            sum.damage = std::min(1'000'000, sum.damage + does.damage);
        }
    }
    return sum;
}

void afflict_by(const Duel& duel, Stance& stance, Ailment::Cause cause) {
    for (std::size_t index = 0; index < duel.ailments.size(); ++index) {
        if (duel.ailments[index].cause == cause) {
            afflict(duel, stance, index);
        }
    }
}

} // namespace

Duel Duel::of(const Snapshot& content, const FishDuel& fish, const Tackle& tackle, const DuelRules& rules) {
    Duel duel{.angler = angler_figures(rules, tackle),
              .fish = static_cast<const Combatant&>(fish),
              .initiative = fish.initiative,
              .first_hit_damage = tackle.total(&Effects::first_hit_damage),
              .luck = tackle.luck,
              .rules = static_cast<const TurnRules&>(rules)};
    const auto add = [&](const std::string& id, Ailment::Cause cause) {
        if (const auto record = content.find(Condition::kind(), id)) {
            duel.ailments.push_back({id, static_cast<const Affliction&>(record->as<Condition>()), cause});
        }
    };
    for (const auto& id : tackle.effects.uses) {
        add(id, Ailment::Cause::item);
    }
    for (const auto& id : tackle.effects.opens_with) {
        add(id, Ailment::Cause::opening);
    }
    add(fish.inflicts, Ailment::Cause::bite);
    return duel;
}

Stance Stance::start_of(const Duel& duel) {
    Stance stance{.turns_left = std::vector<int>(duel.ailments.size()),
                  .has_hit = duel.first_hit_damage == 0};
    afflict_by(duel, stance, Ailment::Cause::opening);
    return stance;
}

Hit Attack::judge(const Roll& roll) const {
    if (roll.natural() >= critical_from) {
        return Hit::critical;
    }
    return roll.natural() > 1 && roll.total() >= target ? Hit::hit : Hit::miss;
}

int Attack::faces_that_hit() const {
    int faces = 0;
    for (int face = 1; face <= d20_sides; ++face) {
        faces += judge({.first = face, .bonus = bonus}) != Hit::miss ? 1 : 0;
    }
    return faces;
}

Dice Attack::dice_for(Hit hit) const {
    return hit == Hit::miss ? Dice{0, 1, 0}
                            : Dice{damage.count * (hit == Hit::critical ? 2 : 1), damage.sides, damage.bonus};
}

Side first_to_act(const Roll& angler, const Roll& fish) {
    return angler.total() >= fish.total() ? Side::angler : Side::fish;
}

Upkeep upkeep(const Duel& duel, const Stance& stance, Side side) {
    const auto borne = borne_by(duel, stance, side);
    return {borne.damage, borne.loses_turns};
}

Attack attack_of(const Duel& duel, const Stance& stance, Side side) {
    Attack attack{.edge = edge_of(borne_by(duel, stance, other(side)).advantage,
                                  borne_by(duel, stance, side).disadvantage),
                  .bonus = duel.combatant(side).attack,
                  .target = duel.combatant(other(side)).ac,
                  .critical_from = duel.rules.critical_from,
                  .damage = duel.combatant(side).damage};
    attack.damage.bonus += side == Side::angler && !stance.has_hit ? duel.first_hit_damage : 0;
    return attack;
}

Stance after_turn(const Duel& duel, Stance stance, Side side, bool has_hit) {
    if (has_hit && side == Side::fish) {
        afflict_by(duel, stance, Ailment::Cause::bite);
    }
    stance.has_hit = stance.has_hit || (has_hit && side == Side::angler);
    for (std::size_t index = 0; index < duel.ailments.size(); ++index) {
        stance.turns_left[index] -=
            duel.ailments[index].bearer() == side && stance.turns_left[index] > 0 ? 1 : 0;
    }
    return stance;
}

void afflict(const Duel& duel, Stance& stance, std::size_t ailment) {
    const auto rounds = duel.ailments[ailment].does.rounds;
    stance.turns_left[ailment] = rounds == 0 ? Stance::whole_duel : rounds;
}

Saves after_save(const Duel& duel, Saves saves, const Roll& roll) {
    const auto natural = roll.natural();
    const bool succeeds = natural == d20_sides || (natural > 1 && roll.total() >= duel.rules.save_dc);
    auto& count = succeeds ? saves.successes : saves.failures;
    count = std::min(duel.rules.saves_needed, count + (natural == 1 || natural == d20_sides ? 2 : 1));
    return saves;
}

Combatant level_figures(const DuelRules& rules, int level) {
    if (rules.levels.empty()) {
        return {};
    }
    return static_cast<const Combatant&>(rules.levels[static_cast<std::size_t>(
        std::clamp(level, 1, static_cast<int>(rules.levels.size())) - 1)]);
}

Combatant angler_figures(const DuelRules& rules, const Tackle& tackle) {
    auto figures = level_figures(rules, tackle.level);
    figures.ac += tackle.total(&Effects::ac);
    figures.attack +=
        tackle.total(&Effects::attack) + std::clamp(tackle.total(&Effects::allies), 0, rules.most_allies);
    figures.damage.bonus += tackle.total(&Effects::damage);
    return figures;
}

} // namespace creel
