#include "content/check/record_checks.h"
#include "content/model/id.h"
#include "content/model/record_edits.h"

namespace creel {

void check_id(const Snapshot& content, const RecordPtr& record, Report& report) {
    const auto fault = id_fault(record->id());
    if (!fault) {
        return;
    }
    const auto better = free_id(content, record->kind(), id_from_name(record->id(), record->kind().key));
    std::optional<Fix> fix;
    if (!record->is_broken()) {
        fix = Fix{{phrase("Rename to %1"), {better}}, [key = record->key(), better](const Snapshot& current) {
                      return rename_record(current, key, better).value_or(Edit{});
                  }};
    }
    report.add(record, {.code = "bad-id", .line = 1, .message = *fault}, std::move(fix));
}

} // namespace creel
