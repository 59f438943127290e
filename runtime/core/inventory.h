#pragma once

#include "runtime/core/cast.h"
#include "runtime/core/dice/shore.h"

namespace creel {

// How play changes the angler. Experience raises the level, but never lowers one that was chosen.

/// Also for a cast that was given up: its wounds stay.
Angler after_cast(const Snapshot& content, const CastPlan& plan, const Cast& cast);
/// What was found goes on the hook.
Angler after_search(const Snapshot& content, Angler angler, const Find& find);
/// The stake is paid even with too little money, which then falls below 0.
Angler after_match(const Snapshot& content, const DuelRules& rules, Angler angler, const Rival& rival,
                   const Match& match);
/// All of it but its favour, which is a host's.
Angler after_reward(const Snapshot& content, const DuelRules& rules, Angler angler, const Reward& reward);

Angler after_selling(Angler angler);
Angler after_resting(Angler angler);

/// The level that so much experience earns.
int level_for(const DuelRules& rules, std::int64_t xp);

std::int64_t worth_of(std::span<const Trophy> catches);

} // namespace creel
