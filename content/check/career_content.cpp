#include "content/check/career_content.h"

#include "content/check/structure.h"
#include "content/model/kinds/place.h"

namespace creel {

bool can_be_played(const Snapshot& shipped) {
    Report report;
    check_structure(shipped, report);
    return !any_blocks(report.take());
}

std::optional<Snapshot> career_content(const Snapshot& content) {
    if (is_sandbox(content)) {
        return std::nullopt;
    }
    auto shipped = content.without_drafts();
    return !is_sandbox(shipped) && is_sound(shipped) ? std::optional(std::move(shipped)) : std::nullopt;
}

std::optional<Snapshot> playable_career(const Snapshot& content) {
    auto shipped = career_content(content);
    return shipped && can_be_played(*shipped) ? shipped : std::nullopt;
}

} // namespace creel
