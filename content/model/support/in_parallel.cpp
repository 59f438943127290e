#include "content/model/support/in_parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace creel {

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
    return std::thread::hardware_concurrency();
}

void on_threads(std::size_t threads, const std::function<void(const Progress&)>& work,
                const Progress& progress) {
    // With this policy, one that gets no thread runs when it is waited for.
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < threads) {
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, work, Progress()));
    }
    work(progress);
    for (auto& helper : helpers) {
        helper.get();
    }
}
#endif

} // namespace creel
