#include "content/check/record_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/boss.h"

namespace creel {

void check_boss_bait(const Snapshot& content, const RecordPtr& record, Report& report) {
    if (&record->kind() != &Boss::kind()) {
        return;
    }
    const auto& boss = record->as<Boss>();
    const auto bait = content.find(Bait::kind(), boss.bait);
    if (!bait || bait->is_broken()) {
        return;
    }
    if (bait->as<Bait>().type != BaitType::special) {
        report.add(
            record,
            {.code = codes::boss_bait,
             .field = {"bait"},
             .message =
                 {phrase(
                      "%1 is ordinary bait, and only special bait hooks a boss. Choose another, or make it special."),
                  {bait->name()}}},
            fix_for(bait->key(), {.label = {phrase("Make %1 special"), {bait->name()}},
                                  .write = {{Path{"type"}, "special"}}}));
        return;
    }
    for (const auto& other : bosses_at(content, boss.spot)) {
        if (other->id() < record->id() && other->as<Boss>().bait == boss.bait &&
            (!other->is_draft() || record->is_draft())) {
            report.add(
                record,
                {.code = codes::boss_bait,
                 .field = {"bait"},
                 .message = {phrase("%1 hooks %2 at this spot already. Give each boss a bait of its own."),
                             {bait->name(), other->name()}}});
            return;
        }
    }
}

} // namespace creel
