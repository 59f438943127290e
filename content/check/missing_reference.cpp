#include "content/check/record_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/findings/nearest.h"
#include "content/model/limits.h"
#include "content/model/references.h"
#include "content/model/support/symbols.h"
#include "content/model/values/grid.h"

#include <algorithm>

namespace creel {
namespace {

/// For a tile in a map's legend: the first cell that is painted with it.
std::optional<Cell> first_cell(const Record& record, const Reference& reference) {
    const auto* map = own_map(record);
    if (map == nullptr || !reference.path.starts_with({"map", "legend"})) {
        return std::nullopt;
    }
    const auto symbols = symbols_of(std::get<std::string>(reference.path.steps().back()));
    return symbols.size() == 1 ? Grid(*map).find(symbols.front()) : std::nullopt;
}

Flaw missing(const Snapshot& content, const Record& user, const Reference& reference,
             const std::vector<Reference>& siblings) {
    if (reference.id.empty() && reference.field->required && !reference.field->is_dictionary) {
        return {.code = codes::missing_reference,
                .field = reference.path,
                .message = {phrase("%1 is empty. Choose one from %2."),
                            {reference.field->name(), {reference.kind->key, reference.kind->many}}}};
    }
    Nearest nearest(reference.id);
    for (const auto& record : content.records(*reference.kind)) {
        nearest.consider(record->id());
    }
    Flaw flaw{
        .code = codes::missing_reference,
        .field = reference.path,
        .message = {nearest.word().empty()
                        ? phrase("There is no %1 in %2. Add it, or remove the reference.")
                        : phrase("There is no %1 in %2. The nearest id is %3. Use that, or add the record."),
                    {in_quotes(reference.id),
                     {reference.kind->key, reference.kind->many},
                     in_quotes(nearest.word())}},
        .cell = first_cell(user, reference)};
    if (flaw.cell) {
        flaw.message = {
            nearest.word().empty()
                ? phrase(
                      "The cell at %1 is painted with %2, but there is no such tile. Add it, or paint over it.")
                : phrase(
                      "The cell at %1 is painted with %2, but there is no such tile. The nearest id is %3."),
            {*flaw.cell, in_quotes(reference.id), in_quotes(nearest.word())}};
    }
    const bool listed_already =
        (reference.path.is_item() || reference.is_key) &&
        std::ranges::any_of(siblings, [&](const Reference& other) {
            return other.path.parent() == reference.path.parent() && other.id == nearest.word();
        });
    if (nearest.is_close() && !listed_already) {
        flaw.remedy = redirection(user.written(), reference, nearest.word());
    } else if (!reference.field->required || (reference.field->is_dictionary && !flaw.cell)) {
        flaw.remedy = {.label = phrase("Remove the reference"), .clear = reference.path};
    }
    return flaw;
}

} // namespace

void check_references(const Snapshot& content, const RecordPtr& record, Report& report) {
    const auto& references = references_of(*record);
    std::size_t missed = 0;
    for (const auto& reference : references) {
        if (!content.find(*reference.kind, reference.id) && missed++ < limits::findings_per_record) {
            report.add(record, missing(content, *record, reference, references));
        }
    }
}

} // namespace creel
