#include "content/model/support/in_parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <utility>
#include <vector>

namespace creel {
namespace {

/// Work within work that already has every core would only wait for threads to start.
class Sharing {
public:
    explicit Sharing(bool begins) : was_(std::exchange(is_on(), is_on() || begins)) {}
    Sharing(const Sharing&) = delete;
    Sharing& operator=(const Sharing&) = delete;
    Sharing(Sharing&&) = delete;
    Sharing& operator=(Sharing&&) = delete;
    ~Sharing() { is_on() = was_; }

    static bool& is_on() {
        thread_local bool on = false;
        return on;
    }

private:
    bool was_;
};

} // namespace

bool in_parallel(std::size_t count, std::size_t run_length,
                 const std::function<void(std::size_t, std::size_t)>& work, const Progress& progress) {
    // Starting a thread costs about as much as a run.
    constexpr std::size_t least_runs_a_thread = 3;
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> wanted = true;
    const auto take_runs = [&](const Progress& listener) {
        for (auto first = next.fetch_add(run_length); first < count && wanted;
             first = next.fetch_add(run_length)) {
            work(first, std::min(count, first + run_length));
            if (!proceed(listener, first, count)) {
                wanted = false;
            }
        }
    };
    const auto threads = std::min(core_count(), count / run_length / least_runs_a_thread);
    on_threads(threads, take_runs, progress);
    return wanted;
}

bool each_in_parallel(std::size_t count, const std::function<void(std::size_t, const Progress&)>& work,
                      const Progress& progress, std::size_t threads) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> wanted = true;
    const auto take_jobs = [&](const Progress& listener) {
        const Progress going = [&](std::size_t /*part*/, std::size_t /*parts*/) {
            if (wanted && !proceed(listener, done, count)) {
                wanted = false;
            }
            return wanted.load();
        };
        for (auto job = next++; job < count && going(0, 1); job = next++) {
            work(job, going);
            ++done;
        }
    };
    const auto used = std::min(threads > 0 ? threads : core_count(), count);
    // A number that was asked for limits the work within the jobs too.
    const Sharing limited(threads > 0);
    on_threads(used, take_jobs, progress);
    return wanted;
}

#ifdef __wasi__
std::size_t core_count() {
    return 1;
}

void on_threads(std::size_t /*threads*/, const std::function<void(const Progress&)>& work,
                const Progress& progress) {
    work(progress);
}
#else
std::size_t core_count() {
    // Asking the system reads a file.
    static const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    return Sharing::is_on() ? 1 : cores;
}

void on_threads(std::size_t threads, const std::function<void(const Progress&)>& work,
                const Progress& progress) {
    const auto share = [&](const Progress& listener) {
        const Sharing sharing(threads > 1);
        work(listener);
    };
    // With this policy, one that gets no thread runs when it is waited for.
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < threads) {
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, share, Progress()));
    }
    share(progress);
    for (auto& helper : helpers) {
        helper.get();
    }
}
#endif

} // namespace creel
