#pragma once

#include "content/model/schema.h"

#include <map>
#include <string>
#include <vector>

namespace creel {

struct Reward {
    int money = 0;
    int xp = 0;
    std::vector<std::string> gear;
    /// How many of each.
    std::map<std::string, int> baits;

    static const Table& table();
};

} // namespace creel
