#pragma once

#include "runtime/analysis/career/walkthrough.h"

namespace creel {

// A walkthrough is written in the lines of a playtest, and one more: `luck SEED STATE=OUTPUT…`, in
// hexadecimal, stands before an input whose luck was chosen. Only these functions know that line, so a
// playtest, a saved game and a leaderboard all refuse it.

std::vector<std::string> walkthrough_lines(std::span<const CareerInput> inputs);

/// A failure is the position of the first line that means nothing, or is out of place.
tl::expected<std::vector<CareerInput>, std::size_t> walkthrough_inputs(std::span<const std::string> lines);

/// Each playtest that starts as a new game does and forces no fish, as far as it can be played on `shipped`.
std::vector<Walkthrough> playtests_from_the_start(const Snapshot& content, const Snapshot& shipped);

} // namespace creel
