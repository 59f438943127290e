#pragma once

#include "runtime/core/career/status.h"
#include "runtime/words/translation.h"

// A career as a player reads it.

namespace creel {

/// `Catch 3 × Dace at Heron Bend`.
std::string goal_words(const Translation& tr, const Snapshot& content, const Goal& goal);
/// Empty for a reward of nothing.
std::string reward_words(const Translation& tr, const Snapshot& content, const Reward& reward);
/// `Day 2, 14:20`.
std::string clock_words(const Translation& tr, const CareerStatus& status);
/// What is held of each currency that there is any of.
std::string purse_words(const Translation& tr, const Snapshot& content, const Inventory& inventory);
/// The first place whose list has the id. Null if none does.
RecordPtr place_with(const Snapshot& content, std::vector<std::string> Place::* list, const std::string& id);

} // namespace creel
