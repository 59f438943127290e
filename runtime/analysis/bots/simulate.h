#pragma once

#include "content/model/support/mutex.h"
#include "content/model/support/progress.h"
#include "runtime/analysis/bots/totals.h"

#include <atomic>
#include <list>

namespace creel {

/// One of several even parts of a trial's casts.
struct Shard {
    /// From 1.
    int index = 1;
    int of = 1;

    std::int64_t first(int runs) const { return std::int64_t{runs} * (index - 1) / of; }
    std::int64_t past(int runs) const { return std::int64_t{runs} * index / of; }
};

Angler angler_of(const Snapshot& content, const Trial& trial);

/// Cast `n` has a seed of its own, so the result is the same for any `jobs`, 0 being one for each core. None
/// if it was cancelled. `progress` is told on the calling thread.
std::optional<Totals> simulate(const CastPlan& plan, const Trial& trial, const Progress& progress = {},
                               int jobs = 0, Shard shard = {});

/// The spot, the trial's gear and bait, and the boss that the bait hooks.
std::vector<RecordPtr> records_of(const Snapshot& content, const RecordPtr& spot, const Trial& trial);

/// Remembers the latest trials by the records that they use. Several threads may share it.
class Simulator {
public:
    std::optional<Totals> totals(const Snapshot& content, const RecordPtr& spot, const Trial& trial,
                                 const Progress& progress = {});
    /// Those of the trials that it did not remember.
    std::int64_t casts_played() const { return casts_played_; }

private:
    struct Entry {
        std::vector<RecordPtr> used;
        Trial trial;
        Totals totals;
    };

    std::atomic<std::int64_t> casts_played_ = 0;
    Mutex mutex_;
    std::list<Entry> entries_;
};

} // namespace creel
