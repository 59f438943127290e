#pragma once

#include "content/model/schema/flaw.h"
#include "content/model/snapshot.h"

namespace creel {

class Reach;

/// A way to play after which a goal is lost.
struct SoftLock {
    /// What the finding is about.
    RecordPtr record;
    Flaw flaw;
    RecordPtr lost;
    /// What can then not be paid for, and what was bought in its place, in order. Null stands for a level of
    /// skill. Nothing is bought where a boss's bait is lost.
    RecordPtr wanted;
    std::vector<RecordPtr> squandered;
};

/// Those that the graph shows.
std::vector<SoftLock> find_soft_locks(const Snapshot& content, const Reach& reach);

/// For a boss whose bait cannot be earned again.
SoftLock bait_lock(const Snapshot& content, const RecordPtr& boss);

} // namespace creel
