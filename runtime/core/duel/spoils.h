#pragma once

#include "content/model/kinds/fish.h"
#include "content/model/kinds/spot.h"
#include "runtime/core/angler.h"
#include "runtime/core/random.h"

#include <span>
#include <string>

namespace creel {

/// What a victory over the fish pays, in xp and again in money.
int bounty(const DuelRules& rules, const FishDuel& fish);

/// What a beaten fish may drop: ids of gear, or an empty one for nothing. `taken` is what earlier fish of the
/// cast have dropped.
Outcomes<std::string> drop_outcomes(const DuelRules& rules, std::span<const Drop> drops, int rank,
                                    const Angler& angler, std::span<const std::string> taken = {});

} // namespace creel
