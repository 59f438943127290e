#pragma once

#include "runtime/leaderboard/runs/ranked_game.h"

namespace creel::leaderboard {

// What each route is asked, once its shape has been checked.

struct StartRequest {
    const RankedSpot* spot = nullptr;
    /// Empty to keep the guest's.
    std::string name;
};

struct SubmitRequest {
    std::string run_token;
    Value inputs;
    std::int64_t score = 0;
};

struct LeaderboardRequest {
    static constexpr std::int64_t usual_rows = 25;
    static constexpr std::int64_t most_rows = 100;

    const RankedSpot* spot = nullptr;
    /// From 1.
    std::int64_t page = 1;
    std::int64_t per_page = usual_rows;
};

OrRefusal<StartRequest> read_start(const RankedGame& game, const std::string& body);
OrRefusal<SubmitRequest> read_submit(const std::string& body);
/// Without a `fallback`, the query must name a spot.
OrRefusal<LeaderboardRequest> read_leaderboard_query(const RankedGame& game, const QUrlQuery& query,
                                                     const RankedSpot* fallback = nullptr);

} // namespace creel::leaderboard
