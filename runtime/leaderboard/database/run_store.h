#pragma once

#include "runtime/leaderboard/database/database.h"
#include "runtime/leaderboard/runs/run_verifier.h"

#include <span>

namespace creel::leaderboard {

// All that writes. Each runs within `Database::writing`, so nothing changes between what it reads and what it
// writes. A statement costs more than a row does, so they take many requests at once, and answer as if one
// came after another.

/// The leaderboard's id. It is made if need be.
std::int64_t open_leaderboard(Database& database, const std::string& pack_hash, int rules_version,
                              const std::string& spot);

/// Starts in a minute. 0 is no limit.
struct RateLimits {
    int guest_starts = 0;
    int address_starts = 0;
};

struct Start {
    StartRequest asked;
    std::string cookie;
    QHostAddress client;
    bool is_https = false;
};

struct OpenedRun {
    /// A new one, unless the database knew the guest's.
    std::string cookie;
    std::string name;
    std::int64_t started_ms = 0;
};

/// Makes each its guest's one open run.
std::vector<OrRefusal<OpenedRun>> open_runs(Database& database, std::span<const Start> starts,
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

/// Stores each run, which is what spends its token. A refusal writes nothing.
std::vector<OrRefusal<Receipt>> close_runs(Database& database, std::span<const Submission> submissions);

} // namespace creel::leaderboard
