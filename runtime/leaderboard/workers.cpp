#include "runtime/leaderboard/workers.h"

#include <algorithm>

namespace creel::leaderboard {
namespace {

Response with_cause(const Refusal& refusal, const std::exception& cause) {
    auto response = json_response(refusal);
    response.note.append(": ").append(cause.what());
    return response;
}

} // namespace

Refusal database_refusal() {
    return {faults::unavailable, phrase("The leaderboard's database is not answering. Try again soon."), 1};
}

Workers::Workers(const DatabaseAddress& address, Role role) : role_(role) {
    const auto count = role == Role::writer ? 1 : std::clamp(QThread::idealThreadCount(), 4, 8);
    for (int index = 0; index < count; ++index) {
        threads_
            .emplace_back(QThread::create([this, address] {
                Database database(address);
                for (auto jobs = next_jobs(); !jobs.empty(); jobs = next_jobs()) {
                    work_on(database, jobs);
                }
            }))
            ->start();
    }
}

Workers::~Workers() {
    {
        const std::scoped_lock lock(mutex_);
        is_stopping_ = true;
    }
    changed_.notify_all();
    for (const auto& thread : threads_) {
        thread->wait();
    }
}

void Workers::add(Job job) {
    {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    changed_.notify_one();
}

std::vector<Job> Workers::next_jobs() {
    const std::size_t most = role_ == Role::writer ? 128 : 1;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return is_stopping_ || !jobs_.empty(); });
    std::vector<Job> taken;
    for (; !jobs_.empty() && taken.size() < most; jobs_.pop_front()) {
        taken.push_back(std::move(jobs_.front()));
    }
    return taken;
}

void Workers::work_on(Database& database, const std::vector<Job>& jobs) const {
    std::vector<std::optional<Response>> responses(jobs.size());
    const auto work = [&] {
        std::ranges::transform(jobs, responses.begin(),
                               [&database](const Job& job) { return job.work(database); });
    };
    try {
        if (role_ == Role::writer) {
            database.writing(work);
        } else {
            work();
        }
    } catch (const DatabaseError& error) {
        std::ranges::fill(responses, with_cause(database_refusal(), error));
    } catch (const std::exception& error) {
        std::ranges::fill(
            responses, with_cause({faults::internal, phrase("The server failed. Its log says why.")}, error));
    }
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        if (auto& response = responses[index]) {
            jobs[index].reply(std::move(*response));
        }
    }
}

} // namespace creel::leaderboard
