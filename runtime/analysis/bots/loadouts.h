#pragma once

#include "content/model/kinds/landing.h"
#include "content/model/snapshot.h"

namespace creel {

/// Of these pieces, the one for each slot that a player would carry for this landing: the latest in its line
/// of descent. Charms are left out.
std::vector<std::string> best_loadout(const Snapshot& content, std::span<const RecordPtr> pieces,
                                      Landing landing);

/// The same, of all finished gear up to a tier.
std::vector<std::string> tier_loadout(const Snapshot& content, int tier, Landing landing);

} // namespace creel
