#pragma once

#include "runtime/leaderboard/runs/requests.h"
#include "runtime/leaderboard/runs/stored_run.h"
#include "runtime/leaderboard/runs/token.h"

namespace creel::leaderboard {

/// All that can be known of a submission without the database.
struct Submission {
    Token token;
    std::int64_t arrived_ms = 0;
    std::int64_t score = 0;
    /// Joined, and always with their end. Empty if they cannot be read.
    std::string inputs;
    std::int64_t leaderboard_id = 0;
    /// A refusal here gives way to the first answer, if the same submission is already stored.
    OrRefusal<StoredRun> run;
};

/// Replays the inputs, for a token whose signature and guest have been checked.
Submission verify_run(const RankedGame& game, const Token& token, const SubmitRequest& request,
                      std::int64_t arrived_ms);

} // namespace creel::leaderboard
