#pragma once

#include "content/model/kinds/effects.h"

namespace creel {

struct CareerRules {
    int cast_minutes = 20;
    int search_minutes = 15;
    int road_minutes = 30;
    int start_hour = 8;
    int dawn_hour = 6;
    int dusk_hour = 20;
    int bait_slots = 4;
    int charm_slots = 2;
    int skill_cost = 2;
    int skill_per_tier = 2;
    int most_favour = 3;
    /// For each level.
    Effects skill_effects{.line = {1_dec}, .dex = {1_dec}, .attack = {0.5_dec}, .steering = {1_dec}};
    Effects favour_effects{.catch_bonus = {1_dec}};

    static const Table& table();
};

} // namespace creel
