#pragma once

#include "content/model/snapshot.h"
#include "runtime/core/run.h"

namespace creel {

inline constexpr std::size_t most_ranked_inputs = 10'000;

/// Every spot that is fished by diving has a leaderboard, however its fish are landed.
bool is_ranked(const Record& spot);
/// Sorted by id.
std::vector<RecordPtr> ranked_spots(const Snapshot& content);

/// Everyone dives alike: by day, at level 1, in real time, with no gear or bait.
Angler ranked_angler();
CastPlan ranked_plan(const Snapshot& content, const RecordPtr& spot);
Playthrough ranked_dive(const Snapshot& content, const RecordPtr& spot, std::uint32_t seed);

/// The `inputs` of a finished dive: a playtest's lines, such as `["12 steer left", "480 end"]`.
Value inputs_json(const Recording& recording);
/// Checks the spelling and the order. Only a replay shows whether they are legal, and finish the dive.
tl::expected<Recording, Message> inputs_from_json(const Value& inputs, std::uint32_t seed);

} // namespace creel
