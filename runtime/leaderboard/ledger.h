#pragma once

#include "runtime/leaderboard/database.h"
#include "runtime/leaderboard/referee.h"

namespace creel::leaderboard {

// All that writes. Each runs within `Database::writing`, so nothing changes between what it reads and what it
// writes.

/// The board's id. It is made if need be.
std::int64_t open_board(Database& database, const std::string& pack_hash, const std::string& spot);

/// Starts in a minute. 0 is no limit.
struct RateLimits {
    int guest_starts = 20;
    int address_starts = 200;
};

struct OpenedRun {
    /// A new one, unless the database knew the guest's.
    std::string cookie;
    std::string name;
    std::int64_t started_ms = 0;
};

/// Makes this the guest's one open run. An empty name keeps the last.
OrRefusal<OpenedRun> open_run(Database& database, const Request& request, const std::string& name,
                              const RateLimits& limits);

/// The answer to an accepted submission, as things stood then.
struct Receipt {
    std::int64_t run_id = 0;
    std::int64_t score = 0;
    /// Of this score, among the other guests' best.
    std::int64_t rank = 0;
    std::optional<std::int64_t> earlier_best;
    /// Of the earlier best, if that is higher.
    std::optional<std::int64_t> best_rank;
};

/// Stores the run, which is what spends its token. A refusal writes nothing.
OrRefusal<Receipt> close_run(Database& database, const Submission& submission);

} // namespace creel::leaderboard
