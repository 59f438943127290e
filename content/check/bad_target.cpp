#include "content/check/record_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/spot.h"

namespace creel {

void check_target_bounds(const Snapshot& /*content*/, const RecordPtr& record, Report& report) {
    if (&record->kind() != &Spot::kind()) {
        return;
    }
    for (std::size_t index = 0; const auto& target : record->as<Spot>().targets) {
        const Path place{"targets", index++};
        if (target.has_sound_bounds()) {
            continue;
        }
        if (target.min > target.max) {
            report.add(record, {.code = codes::bad_value,
                                .field = place / "min",
                                .message = {phrase("min is %1, but must not be above max, %2."),
                                            {target.min, target.max}}});
        } else {
            const bool is_min = target.min > 1_dec;
            report.add(record, {.code = codes::bad_value,
                                .field = place / (is_min ? "min" : "max"),
                                .message = {phrase("%1 is no share from 0 to 1. Write 70% as 0.7."),
                                            {is_min ? target.min : target.max}}});
        }
    }
}

} // namespace creel
