#pragma once

#include "content/model/support/progress.h"

namespace creel {

/// Calls `work(first, past)` for runs of 0 to `count`, on every core if there are several runs. False if it
/// was cancelled. `progress` is told on the calling thread only.
bool in_parallel(std::size_t count, std::size_t run_length,
                 const std::function<void(std::size_t, std::size_t)>& work, const Progress& progress);

/// The same for long jobs, which are begun in order. Each gets a Progress that only tells whether to go on.
/// With 0 threads it takes every core.
bool each_in_parallel(std::size_t count, const std::function<void(std::size_t, const Progress&)>& work,
                      const Progress& progress, std::size_t threads = 0);

/// How many threads can run at once. WebAssembly has one, and so has work that is already one of several
/// threads.
std::size_t core_count();

/// Runs `work` here with `progress`, and on up to `threads` − 1 others without. It makes do with those that
/// the system gives, and throws here what any of them threw, such as a lack of memory.
void on_threads(std::size_t threads, const std::function<void(const Progress&)>& work,
                const Progress& progress);

} // namespace creel
