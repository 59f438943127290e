#pragma once

#include "runtime/leaderboard/database.h"
#include "runtime/leaderboard/http.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace creel::leaderboard {

/// What a request gets after a DatabaseError.
Refusal database_refusal();

struct Job {
    /// It gives no response if it has handed the reply on.
    std::function<std::optional<Response>(Database&)> work;
    Reply reply;
};

/// Threads that take jobs in order, each with a connection of its own.
class Workers {
public:
    enum class Role : std::uint8_t {
        /// Each job stands alone.
        readers,
        /// One thread does all the jobs that wait in one transaction, and replies once that is durable. The
        /// busier
        /// it is, the more of them share a wait for the disk. A job may be run again, if its transaction
        /// fails.
        writer,
    };

    Workers(const DatabaseAddress& address, Role role);
    /// Finishes the jobs that it has.
    ~Workers();
    Q_DISABLE_COPY_MOVE(Workers)

    void add(Job job);

private:
    /// None once it is stopping and there are no more.
    std::vector<Job> next_jobs();
    void work_on(Database& database, const std::vector<Job>& jobs) const;

    Role role_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    bool is_stopping_ = false;
    std::vector<std::unique_ptr<QThread>> threads_;
};

} // namespace creel::leaderboard
