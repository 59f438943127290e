#pragma once

#include "runtime/leaderboard/standings.h"

namespace creel::leaderboard {

/// A board as a web page, or the same page with why there is none. It has no script, and loads nothing.
Response leaders_page(const RankedGame& game, const OrRefusal<BoardPage>& board);

} // namespace creel::leaderboard
