#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// Whether it has no structural error.
bool can_be_played(const Snapshot& shipped);

/// What a pack would hold, if that has a career and is sound enough for the graph of needs.
std::optional<Snapshot> career_content(const Snapshot& content);
/// The same, if it has no structural error at all, and so can be played.
std::optional<Snapshot> playable_career(const Snapshot& content);

} // namespace creel
