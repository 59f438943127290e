#include "content/check/record_checks.h"
#include "content/check/structure.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"

namespace creel {
namespace {

void check_bounds(const RecordPtr& record, const Path& place, const Target& target, Report& report) {
    if (target.min > target.max) {
        report.add(record, {.code = codes::bad_value,
                            .field = place / "min",
                            .message = {phrase("min is %1, but must not be above max, %2."),
                                        {target.min, target.max}}});
    } else if (target.is_in_percent()) {
        const bool is_min = target.min > 1_dec;
        report.add(record, {.code = codes::bad_value,
                            .field = place / (is_min ? "min" : "max"),
                            .message = {phrase("%1 is no share from 0 to 1. Write 70% as 0.7."),
                                        {is_min ? target.min : target.max}}});
    }
}

} // namespace

void check_target_bounds(const Snapshot& /*content*/, const RecordPtr& record, Report& report) {
    if (&record->kind() == &Spot::kind()) {
        for (std::size_t index = 0; const auto& target : record->as<Spot>().targets) {
            check_bounds(record, {"targets", index++}, target, report);
        }
    }
}

void check_game_targets(const Snapshot& content, Report& report) {
    const auto& project = content.project();
    for (std::size_t index = 0; const auto& target : project->as<Project>().targets) {
        const Path place{"targets", index++};
        check_bounds(project, place, target.as_trial(), report);
        if (!target.has_sound_goal()) {
            report.add(
                project,
                {.code = codes::bad_value,
                 .field = place / "metric",
                 .message = phrase(
                     "A target names at most one of a tier, a piece of gear and a boss, and a win rate needs a boss.")});
        }
    }
}

} // namespace creel
