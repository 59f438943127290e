#pragma once

#include "content/model/kinds/yank.h"
#include "content/model/values/scaled.h"

#include <map>

namespace creel {

/// What a piece of gear, or a bait, does for the angler.
struct Effects {
    static constexpr int most_blocks = 2;

    Scaled drain;
    Scaled snag_resist;
    Scaled line;
    std::vector<Yank> yanks;
    YankStyle yank_style = YankStyle::steer;
    int blocks = 0;
    int block_points = 0;
    /// A factor on the appeal, by fish.
    std::map<std::string, int> attracts;

    Scaled dex;
    Scaled luck;
    Scaled catch_bonus;
    Scaled type_bonus;
    Scaled night_type_bonus;
    Scaled search_bonus;
    bool advantage = false;
    bool size_up = false;

    Scaled ac;
    Scaled attack;
    Scaled damage;
    Scaled first_hit_damage;
    Scaled allies;
    /// Conditions for the fish: from the start of a duel, and as an action once in each.
    std::vector<std::string> opens_with;
    std::vector<std::string> uses;

    Scaled steering;
    Scaled max_catch;
    Scaled bait_slots;
    Scaled charm_slots;

    static const Table& table();
};

} // namespace creel
