#include "content/model/in_parallel.h"

#include <algorithm>
#include <atomic>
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
    const auto threads =
        std::min<std::size_t>(std::thread::hardware_concurrency(), count / run_length / least_runs_a_thread);
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < threads) {
        helpers.emplace_back(take_runs, Progress());
    }
    take_runs(progress);
    helpers.clear();
    return wanted;
}

} // namespace creel
