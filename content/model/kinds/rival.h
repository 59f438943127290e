#pragma once

#include "content/model/common.h"
#include "content/model/kind.h"
#include "content/model/kinds/requirements.h"
#include "content/model/kinds/reward.h"

namespace creel {

/// An opponent in the tournament.
struct Rival : Common {
    int catch_bonus = 0;
    int stake = 0;
    Reward reward;
    Requirements requirements;

    /// The reward, with the rival's stake.
    Reward winnings() const {
        auto all = reward;
        all.money += stake;
        return all;
    }

    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
