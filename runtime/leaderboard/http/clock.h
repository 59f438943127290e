#pragma once

#include <cstdint>
#include <string>

namespace creel::leaderboard {

/// Since 1970.
std::int64_t now_ms();
/// `2026-03-01T12:00:00.000Z`.
std::string time_text(std::int64_t ms);
/// `Sun, 01 Mar 2026 12:00:00 GMT`.
std::string http_date(std::int64_t ms);

} // namespace creel::leaderboard
