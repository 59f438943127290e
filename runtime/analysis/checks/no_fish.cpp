#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/checks/spot_checks.h"

namespace creel {

void check_no_fish(const Snapshot& content, const RecordPtr& spot, Report& report) {
    // A boss's lair needs no other fish.
    if (spot->as<Spot>().fish.empty() && bosses_at(content, spot->id()).empty()) {
        report.add(spot, {.code = codes::no_fish,
                          .field = {"fish"},
                          .message = {phrase("Nothing lives at %1. Add a fish."), {spot->name()}}});
    }
}

} // namespace creel
