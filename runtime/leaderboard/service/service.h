#pragma once

#include "runtime/leaderboard/database/run_store.h"
#include "runtime/leaderboard/database/workers.h"

namespace creel::leaderboard {

struct ServiceOptions {
    int token_life_s = 0;
    RateLimits limits;
};

/// The routes. All that they know of guests and runs is in the database, so servers that share one are alike.
class Service {
public:
    /// Migrates the database, and opens a leaderboard for each ranked spot of the pack.
    static Result<std::unique_ptr<Service>> open(Pack pack, const DatabaseAddress& address,
                                                 const ServiceOptions& options);

    /// Use `open`.
    Service(RankedGame game, std::string signing_key, const DatabaseAddress& address,
            const ServiceOptions& options);

    /// Returns at once. The reply comes from another thread.
    void handle(Request request, Reply reply);

private:
    struct Arrival {
        Request request;
        Reply reply;
        /// The guest's. Empty if there is none.
        std::string cookie;
        std::int64_t arrived_ms = 0;
    };
    struct Call : Arrival {
        Database& database;
    };
    struct Writing {
        std::variant<Start, Submission> task;
        Reply reply;
    };
    /// None if the writer will reply.
    using Outcome = std::optional<Response>;

    void read(const Call& call);
    /// Does them in one transaction, and replies once that is durable. The busier the server, the more of
    /// them share a wait for the disk.
    void write(Database& database, std::vector<Writing>& jobs);
    Response started(const Start& start, const OrRefusal<OpenedRun>& opened) const;

    Outcome route(const Call& call);
    Outcome start(const Call& call);
    Outcome submit(const Call& call);
    Outcome spots(const Call& call);
    Outcome leaders(const Call& call);
    Outcome me(const Call& call);
    Outcome past_run(const Call& call);
    Outcome page(const Call& call);
    Outcome health(const Call& call);

    RankedGame game_;
    std::string signing_key_;
    ServiceOptions options_;
    /// Readers hand jobs to the writer, so it stops last.
    Workers<Writing> writer_;
    Workers<Arrival> readers_;
};

} // namespace creel::leaderboard
