#include "content/check/record_checks.h"
#include "content/model/limits.h"
#include "content/model/nearest.h"
#include "content/model/references.h"

#include <algorithm>

namespace creel {
namespace {

Flaw missing(const Snapshot& content, const Reference& reference, const std::vector<Reference>& siblings) {
    Nearest nearest(reference.id);
    for (const auto& record : content.records(*reference.kind)) {
        nearest.consider(record->id());
    }
    Flaw flaw{
        .code = "missing-reference",
        .field = reference.path,
        .message = {nearest.word().empty()
                        ? phrase("There is no %1 in %2. Add it, or remove the reference.")
                        : phrase("There is no %1 in %2. The nearest id is %3. Use that, or add the record."),
                    {in_quotes(reference.id),
                     {reference.kind->key, reference.kind->many},
                     in_quotes(nearest.word())}}};
    const bool listed_already = std::ranges::any_of(siblings, [&](const Reference& other) {
        return other.field == reference.field && other.id == nearest.word();
    });
    if (nearest.is_close() && !listed_already) {
        flaw.remedy = {.label = {phrase("Change to %1"), {in_quotes(nearest.word())}},
                       .write = {{reference.path, nearest.word()}}};
    } else if (!reference.field->required) {
        flaw.remedy = {.label = phrase("Remove the reference"), .clear = reference.path};
    }
    return flaw;
}

} // namespace

void check_references(const Snapshot& content, const RecordPtr& record, Report& report) {
    const auto references = references_of(*record);
    std::size_t missed = 0;
    for (const auto& reference : references) {
        if (!content.find(*reference.kind, reference.id) && missed++ < limits::findings_per_record) {
            report.add(record, missing(content, reference, references));
        }
    }
}

} // namespace creel
