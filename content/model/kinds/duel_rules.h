#pragma once

#include "content/model/schema/schema.h"
#include "content/model/values/dice.h"

#include <string>
#include <vector>

namespace creel {

/// What either side brings to a duel.
struct Combatant {
    int ac = 10;
    int hp = 10;
    int attack = 0;
    Dice damage;

    auto operator<=>(const Combatant&) const = default;
};

/// A fish's `duel` group.
struct FishDuel : Combatant {
    int initiative = 0;
    std::string inflicts;

    static const Table& table();
};

struct Level : Combatant {
    int xp = 0;

    static const Table& table();
};

/// The figures that every turn of a duel goes by.
struct TurnRules {
    int max_rounds = 100;
    int critical_from = 20;
    int save_dc = 10;
    int saves_needed = 3;

    auto operator<=>(const TurnRules&) const = default;
};

struct DuelRules : TurnRules {
    /// From level 1 up.
    std::vector<Level> levels = default_levels();
    int most_allies = 2;
    Decimal bounty_share = 0.1_dec;
    int drop_from_rank = 11;
    int drop_rank_offset = 9;
    int drop_percent_per_rank = 5;
    int drop_most_percent = 55;
    int pause_ms = 700;

    static const Table& table();

private:
    static std::vector<Level> default_levels();
};

} // namespace creel
