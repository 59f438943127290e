#include "runtime/core/duel/duel.h"

#include <algorithm>

namespace creel {
namespace {

/// What the conditions on a side add up to. One that came in two ways counts once.
ConditionEffects borne_by(const DuelSetup& duel, const TurnState& turn_state, Side side) {
    ConditionEffects sum;
    std::vector<std::string_view> counted;
    for (std::size_t index = 0; index < duel.duel_conditions.size(); ++index) {
        const auto& [id, does, cause] = duel.duel_conditions[index];
        if (turn_state.turns_left[index] != 0 && duel.duel_conditions[index].bearer() == side &&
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

void afflict_by(const DuelSetup& duel, TurnState& turn_state, DuelCondition::Cause cause) {
    for (std::size_t index = 0; index < duel.duel_conditions.size(); ++index) {
        if (duel.duel_conditions[index].cause == cause) {
            afflict(duel, turn_state, index);
        }
    }
}

} // namespace

DuelSetup DuelSetup::of(const Snapshot& content, const FishDuel& fish, const Tackle& tackle,
                        const DuelRules& rules) {
    DuelSetup duel{.angler = angler_figures(rules, tackle),
                   .fish = static_cast<const Combatant&>(fish),
                   .initiative = fish.initiative,
                   .first_hit_damage = tackle.total(&Effects::first_hit_damage),
                   .luck = tackle.luck,
                   .rules = static_cast<const TurnRules&>(rules)};
    const auto add = [&](const std::string& id, DuelCondition::Cause cause) {
        if (const auto record = content.find(Condition::kind(), id)) {
            duel.duel_conditions.push_back(
                {id, static_cast<const ConditionEffects&>(record->as<Condition>()), cause});
        }
    };
    for (const auto& id : tackle.effects.uses) {
        add(id, DuelCondition::Cause::item);
    }
    for (const auto& id : tackle.effects.opens_with) {
        add(id, DuelCondition::Cause::opening);
    }
    add(fish.inflicts, DuelCondition::Cause::bite);
    return duel;
}

TurnState TurnState::start_of(const DuelSetup& duel) {
    TurnState turn_state{.turns_left = std::vector<int>(duel.duel_conditions.size()),
                         .has_hit = duel.first_hit_damage == 0};
    afflict_by(duel, turn_state, DuelCondition::Cause::opening);
    return turn_state;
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

Upkeep upkeep(const DuelSetup& duel, const TurnState& turn_state, Side side) {
    const auto borne = borne_by(duel, turn_state, side);
    return {borne.damage, borne.loses_turns};
}

Attack attack_of(const DuelSetup& duel, const TurnState& turn_state, Side side) {
    Attack attack{.edge = edge_of(borne_by(duel, turn_state, other(side)).advantage,
                                  borne_by(duel, turn_state, side).disadvantage),
                  .bonus = duel.combatant(side).attack,
                  .target = duel.combatant(other(side)).ac,
                  .critical_from = duel.rules.critical_from,
                  .damage = duel.combatant(side).damage};
    attack.damage.bonus += side == Side::angler && !turn_state.has_hit ? duel.first_hit_damage : 0;
    return attack;
}

TurnState after_turn(const DuelSetup& duel, TurnState turn_state, Side side, bool has_hit) {
    if (has_hit && side == Side::fish) {
        afflict_by(duel, turn_state, DuelCondition::Cause::bite);
    }
    turn_state.has_hit = turn_state.has_hit || (has_hit && side == Side::angler);
    for (std::size_t index = 0; index < duel.duel_conditions.size(); ++index) {
        turn_state.turns_left[index] -=
            duel.duel_conditions[index].bearer() == side && turn_state.turns_left[index] > 0 ? 1 : 0;
    }
    return turn_state;
}

void afflict(const DuelSetup& duel, TurnState& turn_state, std::size_t duel_condition) {
    const auto rounds = duel.duel_conditions[duel_condition].does.rounds;
    turn_state.turns_left[duel_condition] = rounds == 0 ? TurnState::whole_duel : rounds;
}

Saves after_save(const DuelSetup& duel, Saves saves, const Roll& roll) {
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
