#pragma once

#include "content/model/common.h"
#include "content/model/kind.h"

namespace creel {

/// What a condition does to whoever bears it.
struct ConditionEffects {
    /// The bearer's turns. 0 is the whole duel.
    int rounds = 0;
    bool advantage = false;
    bool disadvantage = false;
    int damage = 0;
    bool loses_turns = false;

    auto operator<=>(const ConditionEffects&) const = default;
};

struct Condition : Common, ConditionEffects {
    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
