#pragma once

#include "runtime/leaderboard/database/database.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace creel::leaderboard {

/// Threads that take jobs in order, each with a connection of its own.
template <class Job>
class Workers {
public:
    /// It gets the jobs that were waiting, up to `most_at_once`, and must not throw.
    using Work = std::function<void(Database&, std::vector<Job>&)>;

    Workers(const DatabaseAddress& address, int threads, std::size_t most_at_once, const Work& work) {
        for (int index = 0; index < threads; ++index) {
            threads_.emplace_back([this, address, most_at_once, work] {
                Database database(address);
                for (auto jobs = next_jobs(most_at_once); !jobs.empty(); jobs = next_jobs(most_at_once)) {
                    work(database, jobs);
                }
            });
        }
    }

    /// Finishes the jobs that it has.
    ~Workers() {
        {
            const std::scoped_lock lock(mutex_);
            is_stopping_ = true;
        }
        changed_.notify_all();
        for (auto& thread : threads_) {
            thread.join();
        }
    }
    Q_DISABLE_COPY_MOVE(Workers)

    void add(Job job) {
        {
            const std::scoped_lock lock(mutex_);
            jobs_.push_back(std::move(job));
        }
        changed_.notify_one();
    }

private:
    /// None once it is stopping and there are no more.
    std::vector<Job> next_jobs(std::size_t most) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return is_stopping_ || !jobs_.empty(); });
        std::vector<Job> taken;
        for (; !jobs_.empty() && taken.size() < most; jobs_.pop_front()) {
            taken.push_back(std::move(jobs_.front()));
        }
        return taken;
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    bool is_stopping_ = false;
    /// Waiting for a QThread ends before its thread-local clean-up, and libpq's OpenSSL then races with the
    /// exit.
    std::vector<std::thread> threads_;
};

} // namespace creel::leaderboard
