#pragma once

#include "content/model/kinds/condition.h"
#include "content/model/kinds/duel_rules.h"
#include "runtime/core/dice/d20.h"
#include "runtime/core/tackle.h"

#include <string>
#include <vector>

namespace creel {

enum class Side : std::uint8_t { angler, fish };

constexpr Side other(Side side) {
    return side == Side::angler ? Side::fish : Side::angler;
}

/// A condition that may come into a duel, and how.
struct DuelCondition {
    enum class Cause : std::uint8_t { opening, item, bite };

    std::string id;
    ConditionEffects does;
    Cause cause = Cause::opening;

    Side bearer() const { return cause == Cause::bite ? Side::angler : Side::fish; }

    auto operator<=>(const DuelCondition&) const = default;
};

/// All that the turns of one duel depend on. It does not change while the duel runs.
struct DuelSetup {
    /// With the gear, and at full health.
    Combatant angler;
    Combatant fish;
    int initiative = 0;
    int first_hit_damage = 0;
    int luck = 0;
    std::vector<DuelCondition> duel_conditions;
    TurnRules rules;

    static DuelSetup of(const Snapshot& content, const FishDuel& fish, const Tackle& tackle,
                        const DuelRules& rules);

    const Combatant& combatant(Side side) const { return side == Side::angler ? angler : fish; }
    /// Never under 1.
    int health_with(int wounds) const { return std::max(1, angler.hp - wounds); }

    auto operator<=>(const DuelSetup&) const = default;
};

/// A duel between two turns, less the health of each side.
struct TurnState {
    static constexpr int whole_duel = -1;

    /// For each of the duel's conditions. At 0 it is not in force.
    std::vector<int> turns_left;
    /// Whether the bonus of the first hit is used up.
    bool has_hit = false;

    static TurnState start_of(const DuelSetup& duel);

    auto operator<=>(const TurnState&) const = default;
};

/// What its conditions do to a side at the start of its turn.
struct Upkeep {
    int damage = 0;
    bool loses_turn = false;
};

enum class Hit : std::uint8_t { miss, hit, critical };

struct Attack {
    Edge edge = Edge::none;
    int bonus = 0;
    int target = 0;
    int critical_from = 0;
    Dice damage;

    Hit judge(const Roll& roll) const;
    /// Of one die's twenty.
    int faces_that_hit() const;
    /// Their total is the damage, though never under 0.
    Dice dice_for(Hit hit) const;
};

struct Saves {
    int successes = 0;
    int failures = 0;

    bool operator==(const Saves&) const = default;
};

// Play takes these steps with the dice that it draws, and the odds take them with every way that they can
// fall.

Side first_to_act(const Roll& angler, const Roll& fish);
Upkeep upkeep(const DuelSetup& duel, const TurnState& turn_state, Side side);
Attack attack_of(const DuelSetup& duel, const TurnState& turn_state, Side side);
/// The hit's condition takes hold, and the side's own conditions count down.
TurnState after_turn(const DuelSetup& duel, TurnState turn_state, Side side, bool has_hit);
/// Puts one in force, for its full time.
void afflict(const DuelSetup& duel, TurnState& turn_state, std::size_t duel_condition);
Saves after_save(const DuelSetup& duel, Saves saves, const Roll& roll);

/// The angler's figures before gear. A level past the table has those of its last row.
Combatant level_figures(const DuelRules& rules, int level);
/// With the gear.
Combatant angler_figures(const DuelRules& rules, const Tackle& tackle);

} // namespace creel
