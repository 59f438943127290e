#pragma once

#include "content/store/failure.h"
#include "runtime/analysis/career/walkthrough.h"

namespace creel {

/// `hash` is the content's.
Result<> write_walkthroughs(std::span<const Walkthrough> walkthroughs, const std::string& hash,
                            const QString& path, Force force);

/// What came of playing a file's walkthroughs again.
struct WalkthroughReplay {
    /// `bad-replay`, `replay-input` or `replay-outcome`, for each that does not do what it says.
    Findings findings;
    bool same_content = false;
    bool same_rules = false;
    std::size_t inputs = 0;
    std::set<RecordKey> reached;
};

/// None if the file holds something else.
std::optional<Result<WalkthroughReplay>> replay_walkthroughs(const Snapshot& content, const QString& path);

} // namespace creel
