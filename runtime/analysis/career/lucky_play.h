#pragma once

#include "runtime/analysis/career/cast_odds.h"
#include "runtime/core/career/career_input.h"

namespace creel {

// Inputs that come with the luck to succeed. Each is none if no such luck was found.

/// A cast in which the bite comes, as heavy as it can be, and is landed as the wish asks.
std::optional<CareerInput> lucky_cast(CastPlan plan, const CatchGoal& catch_goal, const Bite& bite,
                                      CastOdds& odds);

ChosenLuckPtr lucky_search(const Search& search, const std::string& bait);
ChosenLuckPtr lucky_match(const Tournament& tournament);

} // namespace creel
