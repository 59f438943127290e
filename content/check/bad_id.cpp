#include "content/check/content_checks.h"
#include "content/model/edit/record_edits.h"
#include "content/model/edit/taken_ids.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/id.h"

namespace creel {
namespace {

void check_id(const TakenIds& taken, const RecordPtr& record, Report& report) {
    const auto fault = id_fault(record->id());
    if (!fault) {
        return;
    }
    const auto better = taken.free_id(id_from_name(record->id(), record->kind().key));
    std::optional<Fix> fix;
    if (!record->is_broken()) {
        fix = Fix{{phrase("Rename to %1"), {better}}, [key = record->key(), better](const Snapshot& current) {
                      return rename_record(current, key, better).value_or(Edit{});
                  }};
    }
    report.add(record, {.code = codes::bad_id, .line = 1, .message = *fault}, std::move(fix));
}

} // namespace

void check_ids(const Snapshot& content, Report& report) {
    for (const auto* kind : all_kinds()) {
        const TakenIds taken(content, *kind);
        for (const auto& record : content.records(*kind)) {
            check_id(taken, record, report);
        }
    }
}

} // namespace creel
