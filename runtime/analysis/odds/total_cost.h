#pragma once

#include "content/model/kinds/cost.h"
#include "content/model/snapshot.h"

namespace creel {

/// What it costs to buy these pieces in a new game, with their ancestors and the gear that they require, each
/// once. What the start gives is free.
Cost total_cost(const Snapshot& content, std::vector<std::string> gear);

} // namespace creel
