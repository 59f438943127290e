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

/// For a step of a longer job: its own progress is reported as the way from `first` to `past` of `total`.
inline Progress part_of(const Progress& whole, std::size_t first, std::size_t past, std::size_t total) {
    constexpr std::size_t fineness = 1000;
    return [=](std::size_t done, std::size_t own_total) {
        const auto share = own_total == 0 ? 0 : fineness * done / own_total;
        return proceed(whole, (first * fineness) + ((past - first) * share), total * fineness);
    };
}

} // namespace creel
