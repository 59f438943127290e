#include "content/check/unused.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/bait_table.h"
#include "content/model/kinds/condition.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/tile.h"
#include "content/model/references.h"

#include <unordered_set>

namespace creel {
namespace {

struct Advice {
    const Kind* kind = nullptr;
    Phrase words;
    /// A sandbox has every one of them at hand.
    bool needs_places = false;
};

} // namespace

void check_unused(const Snapshot& content, Report& report) {
    std::unordered_set<const Record*> used;
    std::unordered_set<const Kind*> misnamed;
    const Path targets{"targets"};
    for (const auto& record : content.all_records()) {
        if (record->kind().recorded || record->kind().translates) {
            continue;
        }
        // It may refer to anything.
        if (record->is_broken()) {
            return;
        }
        for (const auto& reference : references_of(*record)) {
            if (const auto target = content.find(*reference.kind, reference.id); !target) {
                misnamed.insert(reference.kind);
            } else if (target != record && !reference.path.starts_with(targets)) {
                used.insert(target.get());
            }
        }
    }
    const std::array advice{
        Advice{&Fish::kind(), phrase("Nothing refers to %1. Add it to a spot, or delete it.")},
        Advice{&Tile::kind(), phrase("Nothing refers to %1. Paint a map with it, or delete it.")},
        Advice{&Condition::kind(),
               phrase("Nothing refers to %1. Have gear or a fish inflict it, or delete it.")},
        Advice{&Bait::kind(), phrase("Nothing refers to %1. Have it sold, found or given, or delete it."),
               true},
        Advice{&BaitTable::kind(), phrase("Nothing refers to %1. Add it to a place, or delete it."), true},
        Advice{&Gear::kind(), phrase("Nothing refers to %1. Have it sold, dropped or given, or delete it."),
               true}};
    for (const auto& [kind, words, needs_places] : advice) {
        if (misnamed.contains(kind) || (needs_places && is_sandbox(content))) {
            continue;
        }
        for (const auto& record : content.records(*kind)) {
            if (!used.contains(record.get()) && !record->is_draft()) {
                report.add(record, {.code = codes::unused, .line = 1, .message = {words, {record->name()}}});
            }
        }
    }
}

} // namespace creel
