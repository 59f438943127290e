#pragma once

#include <string_view>

namespace creel::leaderboard {

/// Writes the time and the text to standard error, as one line of printable ASCII.
void log_line(std::string_view text);

} // namespace creel::leaderboard
