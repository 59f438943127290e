#pragma once

#include "runtime/leaderboard/database/queries.h"

namespace creel::leaderboard {

/// A leaderboard as a web page, or the same page with why there is none. It has no script, and loads nothing.
Response leaders_page(const RankedGame& game, const OrRefusal<LeaderboardPage>& leaderboard);

} // namespace creel::leaderboard
