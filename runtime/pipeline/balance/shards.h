#pragma once

#include "content/model/findings/failure.h"
#include "content/model/json/value.h"
#include "runtime/analysis/bots/simulate.h"

#include <QString>

namespace creel {

/// A trial's result, or one shard of it.
struct Simulation {
    /// All that decides the result: the content, the versions, the spot and the trial.
    Value trial;
    Shard shard;
    Totals totals;

    static Value describe(const Snapshot& content, const Record& spot, const Trial& trial);

    /// The figures, and the counts that `merge` adds up.
    Value json() const;
};

/// Joins the files of shards 1 to N. It refuses one that is missing, repeated, damaged or of another trial.
Result<Simulation> merge_shards(const std::vector<QString>& files);

} // namespace creel
