#pragma once

#include "runtime/leaderboard/database/database.h"
#include "runtime/leaderboard/runs/requests.h"
#include "runtime/leaderboard/runs/stored_run.h"

namespace creel::leaderboard {

// All that only reads.

struct Leader {
    std::int64_t rank = 0;
    std::string name;
    std::int64_t score = 0;
    std::int64_t run_id = 0;
    bool is_mine = false;
};

struct LeaderboardPage {
    LeaderboardRequest asked;
    std::int64_t guests = 0;
    /// By score, and of equals the earliest first.
    std::vector<Leader> leaders;
    /// The caller's row, on whatever page.
    std::optional<Leader> mine;

    /// An empty leaderboard has one.
    std::int64_t pages() const {
        return std::max<std::int64_t>(1, (guests + asked.per_page - 1) / asked.per_page);
    }
};

LeaderboardPage read_leaderboard(Database& database, const LeaderboardRequest& asked,
                                 const std::string& cookie);

/// A guest's runs on this pack.
struct Profile {
    struct AtSpot {
        const RankedSpot* spot = nullptr;
        Leader best;
        RunTotals totals;
    };
    struct Recent {
        std::int64_t run_id = 0;
        std::string spot;
        std::int64_t score = 0;
        std::int64_t finished_ms = 0;
    };

    /// None for a stranger.
    std::optional<std::string> name;
    std::vector<AtSpot> spots;
    /// The last ten, newest first.
    std::vector<Recent> recent;
};

Profile read_profile(Database& database, const RankedGame& game, const std::string& cookie);

struct PastRun {
    std::int64_t id = 0;
    const RankedSpot* spot = nullptr;
    std::string name;
    std::uint32_t seed = 0;
    std::int64_t score = 0;
    std::int64_t finished_ms = 0;
    std::string inputs;
    std::string stats;
    QByteArray moves;
};

OrRefusal<PastRun> read_run(Database& database, const RankedGame& game, std::string_view id);

} // namespace creel::leaderboard
