#pragma once

#include "content/model/kinds/bait_table.h"
#include "content/model/kinds/dice_rules.h"
#include "content/model/kinds/rival.h"
#include "runtime/core/dice/d20.h"
#include "runtime/core/tackle.h"

#include <span>
#include <string>

namespace creel {

// What an angler does between casts: searching for bait, and the tournament.

struct Find {
    Roll roll;
    /// Empty if the search failed.
    std::string bait;
};

struct Search {
    int bonus = 0;
    int dc = 0;
    /// One for each entry of the zone's table.
    Outcomes<std::string> baits;

    static Search of(const BaitTable& zone, const Tackle& tackle);

    bool succeeds(const Roll& roll) const { return roll.total() >= dc; }
    Find roll(Random& random) const;
};

/// One side's fish in a tournament.
struct Entry {
    Roll roll;
    /// A position in the sizes.
    std::size_t size = 0;
    /// 0 for no fish.
    int rank = 0;
};

struct Match {
    /// How long the game shows each of the two rolls.
    static constexpr int roll_ms = 1300;

    Entry angler;
    Entry rival;

    /// Greater when the angler wins.
    std::strong_ordering outcome() const { return angler.rank <=> rival.rank; }
};

struct Tournament {
    /// Never empty.
    std::vector<Size> sizes;
    int angler_bonus = 0;
    int rival_bonus = 0;

    static Tournament of(const DiceRules& rules, const Rival& rival, const Tackle& tackle);

    /// What a side may enter after this roll.
    Outcomes<Entry> entry_outcomes(const Roll& roll) const;
    Match roll(Random& random) const;
};

} // namespace creel
