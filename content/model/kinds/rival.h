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
    bool rewards_once = false;
    Requirements requirements;
    std::string picture;

    /// The rival's stake, with the reward if that is due.
    Reward winnings(bool was_beaten) const {
        auto all = rewards_once && was_beaten ? Reward() : reward;
        all.money += stake;
        return all;
    }

    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
