#include "content/check/record_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/references.h"

namespace creel {

void check_slots(const Snapshot& content, const RecordPtr& record, Report& report) {
    if (&record->kind() != &Boss::kind()) {
        return;
    }
    std::map<GearSlot, RecordPtr> carried;
    for (const auto& reference : references_of(*record)) {
        const auto gear =
            reference.path.starts_with({"loadout"}) ? content.find(Gear::kind(), reference.id) : nullptr;
        if (!gear || gear->is_broken() || gear->as<Gear>().slot == GearSlot::charm) {
            continue;
        }
        if (const auto& first = carried.emplace(gear->as<Gear>().slot, gear).first->second; first != gear) {
            report.add(
                record,
                {.code = codes::slot_taken,
                 .field = reference.path,
                 .message = {phrase(
                                 "%1 and %2 share a slot, so no player can carry this loadout. Remove one."),
                             {first->name(), gear->name()}},
                 .remedy = Remedy{.label = {phrase("Remove %1"), {gear->name()}}, .clear = reference.path}});
        }
    }
}

} // namespace creel
