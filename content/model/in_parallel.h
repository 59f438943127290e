#pragma once

#include "content/model/progress.h"

namespace creel {

/// Calls `work(first, past)` for runs of 0 to `count`, on every core if there are several runs. False if it
/// was cancelled. `progress` is told on the calling thread only.
bool in_parallel(std::size_t count, std::size_t run_length,
                 const std::function<void(std::size_t, std::size_t)>& work, const Progress& progress);

} // namespace creel
