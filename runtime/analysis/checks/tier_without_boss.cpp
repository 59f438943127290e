#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/checks/career_checks.h"
#include "runtime/core/career/status.h"

#include <algorithm>

namespace creel {

void check_tiers(const Snapshot& content, Report& report) {
    const auto& bosses = bosses_by_tier(content);
    const auto spots = content.records(Spot::kind());
    const auto top = top_tier(content);
    for (int tier = 1; tier < top; ++tier) {
        if (bosses.contains(tier)) {
            continue;
        }
        // The tier's first spot or, if it has none, the first of the next tier that has one.
        const auto spot = std::ranges::min(spots, {}, [tier](const RecordPtr& record) {
            return std::pair(record->as<Spot>().tier < tier, record->as<Spot>().tier);
        });
        report.add(
            spot,
            {.code = codes::tier_without_boss,
             .field = {"tier"},
             .message = {
                 phrase(
                     "No spot of tier %1 has a boss, so a player passes to tier %2 at once. Add a boss, or renumber the tiers."),
                 {tier, tier + 1}}});
    }
}

} // namespace creel
