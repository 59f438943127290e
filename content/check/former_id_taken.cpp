#include "content/check/former_id_taken.h"

#include "content/model/edit/taken_ids.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/limits.h"

#include <algorithm>

namespace creel {
namespace {

/// The record that a saved game would take the id for, in place of this one. A draft is in no pack, so it
/// stands in no finished record's way.
RecordPtr rival_for(const Snapshot& content, const TakenIds& taken, const RecordPtr& record,
                    const std::string& id) {
    const auto counts = [&record](const RecordPtr& other) {
        return other && (record->is_draft() || !other->is_draft());
    };
    const auto holders = taken.former_holders(id);
    auto rival = content.find(record->kind(), id);
    if (!counts(rival)) {
        const auto first = std::ranges::find_if(holders, counts);
        rival = first != holders.end() ? *first : nullptr;
    }
    return holders.empty() || rival == record ? nullptr : rival;
}

void check_former_ids_of(const Snapshot& content, const TakenIds& taken, const RecordPtr& record,
                         Report& report) {
    const auto& ids = record->common().former_ids;
    std::size_t found = 0;
    for (std::size_t index = 0; index < ids.size() && found < limits::findings_per_record; ++index) {
        if (const auto rival = rival_for(content, taken, record, ids[index])) {
            ++found;
            report.add(
                record,
                {.code = codes::former_id_taken,
                 .field = {"former_ids", index},
                 .message = {
                     phrase(
                         "A saved game that holds %1 would get %2 in place of %3. Let only one of the two have or list that id."),
                     {in_quotes(ids[index]), rival->key().text(), record->key().text()}}});
        }
    }
}

} // namespace

void check_former_ids(const Snapshot& content, Report& report) {
    for (const auto* kind : all_kinds()) {
        const TakenIds taken(content, *kind);
        for (const auto& record : content.records(*kind)) {
            check_former_ids_of(content, taken, record, report);
        }
    }
}

} // namespace creel
