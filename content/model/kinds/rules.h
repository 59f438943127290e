#pragma once

#include "content/model/kinds/career_rules.h"
#include "content/model/kinds/dice_rules.h"
#include "content/model/kinds/duel_rules.h"
#include "content/model/schema/schema.h"

namespace creel {

struct BaitRules {
    int liked_appeal = 4;
    int preferred_appeal = 2;
    Range wait_s{1_dec, 2.5_dec};

    static const Table& table();
};

struct DiveRules {
    int cast_ms = 1400;
    Decimal descend_ft_per_s = 30_dec;
    int descend_ms = 6000;
    int stun_ms = 800;
    Decimal stun_ft_per_s = 6_dec;
    Decimal retract_ft_per_s = 25_dec;
    int max_catch = 10;
    Decimal bonus_depth_ft = 100_dec;
    Range bonus_range{0.3_dec, 1.5_dec};
    Decimal width_ft = 20_dec;
    Decimal hook_radius_ft = 0.6_dec;
    Decimal steer_ft_per_s = 26_dec;
    Decimal stun_steer_ft_per_s = 13_dec;
    Decimal fish_spacing_ft = 2.5_dec;
    Decimal fish_length_ft = 2.6_dec;
    Range swim_ft_per_s{1.5_dec, 4_dec};

    static const Table& table();
};

struct TileRules {
    int line = 10;
    int yank_cooldown = 2;
    int max_beats = 60;
    int pause_ms = 1000;

    static const Table& table();
};

/// The figures of the game. The project overrides these defaults, and a spot overrides the project.
struct Rules {
    DiveRules dive;
    BaitRules bait;
    TileRules tile;
    DiceRules dice;
    DuelRules duel;
    CareerRules career;

    static const Table& table();
};

} // namespace creel
