#pragma once

#include "content/model/kinds/rules.h"
#include "content/model/snapshot.h"

#include <set>

namespace creel {

/// For each fish that the spot lists, why nobody can ever hook it there, if that is so. `bosses` are the ids
/// that `boss_fish` gives.
std::vector<std::optional<Message>> why_each_never_bites(const Snapshot& content, const Record& spot,
                                                         const std::set<std::string_view>& bosses);

/// The most that anyone could add: with all the gear at once, on any bait, at any level, skill and favour.
int best_bonus(const Snapshot& content, const Rules& rules, Scaled Effects::* effect, int luck);

} // namespace creel
