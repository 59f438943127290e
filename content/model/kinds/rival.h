#pragma once

#include "content/model/common.h"
#include "content/model/kind.h"
#include "content/model/kinds/reward.h"

namespace creel {

/// An opponent in the tournament.
struct Rival : Common {
    int catch_bonus = 0;
    int stake = 0;
    Reward reward;

    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
