#pragma once

#include "content/model/kinds/cost.h"

#include <map>

namespace creel {

struct Reward {
    int money = 0;
    int quest_points = 0;
    int scales = 0;
    int xp = 0;
    /// With the host of the place where it is given.
    int favour = 0;
    std::vector<std::string> gear;
    /// How many of each.
    std::map<std::string, int> baits;

    Cost pay() const { return {money, quest_points, scales}; }

    static const Table& table();
};

/// Where a new game begins, and with what.
struct Start : Reward {
    std::string place;
    /// As a career's.
    std::string size_cap;

    static const Table& table();
};

} // namespace creel
