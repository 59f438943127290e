#pragma once

#include "runtime/leaderboard/database/queries.h"
#include "runtime/leaderboard/database/run_store.h"

namespace creel::leaderboard {

// The JSON of each route. Its keys are a contract.

Value spots_json(const RankedGame& game);
Value start_json(const Token& token, const std::string& run_token, const std::string& name);
Value receipt_json(const Receipt& receipt);
Value leaderboard_json(const RankedGame& game, const LeaderboardPage& page);
Value profile_json(const Profile& profile);
Value run_json(const RankedGame& game, const PastRun& run);
/// A playtest. Its checksums take longer to work out than the whole replay, so they are not stored.
Value replay_json(const RankedGame& game, const PastRun& run);

} // namespace creel::leaderboard
