#include "content/check/record_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/references.h"

namespace creel {

void check_draft_references(const Snapshot& content, const RecordPtr& record, Report& report) {
    if (record->is_draft() || record->kind().recorded || record->kind().translates) {
        return;
    }
    for (const auto& reference : references_of(*record)) {
        const auto target = content.find(*reference.kind, reference.id);
        if (!target || !target->is_draft()) {
            continue;
        }
        report.add(
            record,
            {.code = codes::missing_reference,
             .field = reference.path,
             .message =
                 {phrase("%1 is a draft, so packs will lack it. Finish the draft, or remove the reference."),
                  {in_quotes(reference.id)}}},
            fix_for(target->key(),
                    {.label = {phrase("Mark %1 as finished"), {target->name()}}, .clear = Path{"draft"}}));
    }
}

} // namespace creel
