#pragma once

#include "content/model/findings/failure.h"
#include "runtime/analysis/career/walkthrough.h"

namespace creel {

/// The first key of a file of walkthroughs.
inline constexpr auto walkthrough_key = "creel_walkthrough";

Result<std::string> walkthroughs_text(std::span<const Walkthrough> walkthroughs, const Snapshot& content);

/// What came of playing a file's walkthroughs again.
struct WalkthroughReplay {
    /// `bad-replay`, `replay-input` or `replay-outcome`, for each that does not do what it says.
    Findings findings;
    bool same_content = false;
    bool same_rules = false;
    std::size_t inputs = 0;
    std::set<RecordKey> reached;
};

/// None if the text is something else. `path` is only named in findings.
std::optional<Result<WalkthroughReplay>> replay_walkthroughs(const Snapshot& content, std::string_view text,
                                                             const std::string& path);

} // namespace creel
