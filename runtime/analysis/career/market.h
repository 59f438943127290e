#pragma once

#include "runtime/analysis/career/outfit.h"
#include "runtime/analysis/reach/play.h"

namespace creel {

/// The gear, bait, skill and level that the traveller has or could get now. Of pieces that do the same, it
/// has one. `graph` tells which currencies can be earned again.
Available available_to(const Traveller& traveller, const Play& graph, bool spends_scarce);

/// Sells the catch and buys whatever it can afford nearby, as a player would, but leaves the `saved`
/// currencies alone.
void go_shopping(Traveller& traveller, std::bitset<purse_count> saved);

} // namespace creel
