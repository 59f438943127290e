#pragma once

#include <cstddef>
#include <functional>

namespace creel {

/// Told how far long work has come, possibly on another thread. Returning false cancels the work.
using Progress = std::function<bool(std::size_t done, std::size_t total)>;

/// Work that may take long, for a host to run where it sees fit.
using Task = std::function<void(const Progress&)>;

/// Reports, if anyone listens, and tells whether to go on.
inline bool proceed(const Progress& progress, std::size_t done, std::size_t total) {
    return !progress || progress(done, total);
}

} // namespace creel
