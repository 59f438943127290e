#include "content/check/content_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/place.h"
#include "content/model/references.h"

namespace creel {

void check_sold_baits(const Snapshot& content, Report& report) {
    for (const auto& place : content.records(Place::kind())) {
        for (const auto& reference : references_of(*place)) {
            const auto bait = reference.path.starts_with({"sells", "baits"})
                                  ? content.find(Bait::kind(), reference.id)
                                  : nullptr;
            if (bait && bait->as<Bait>().type == BaitType::special) {
                report.add(
                    place,
                    {.code = codes::boss_bait,
                     .field = reference.path,
                     .message =
                         {phrase(
                              "%1 sells %2, but special bait comes only from quests and bait tables. Take it out of the shop."),
                          {place->name(), bait->name()}},
                     .remedy = Remedy{.label = phrase("Remove from the list"), .clear = reference.path}});
            }
        }
    }
}

} // namespace creel
