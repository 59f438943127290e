#include "content/model/findings/finding.h"

#include <algorithm>
#include <tuple>

namespace creel {

bool any_blocks(const Findings& findings, bool strict) {
    return std::ranges::any_of(findings, [strict](const Finding& finding) { return finding.blocks(strict); });
}

std::string_view severity_key(Severity severity) {
    switch (severity) {
    case Severity::error:
        return "error";
    case Severity::warning:
        return "warning";
    case Severity::note:
        break;
    }
    return "note";
}

void Report::add(const RecordPtr& record, Flaw flaw, std::optional<Fix> fix) {
    if (flaw.line == 0) {
        if (located_record_ != record) {
            located_record_ = record;
            located_ = record->located();
        }
        flaw.line = std::max(1, line_at(located_, flaw.field));
    }
    if (flaw.remedy) {
        fix = fix_for(record->key(), *flaw.remedy);
    }
    findings_.push_back({.code = flaw.code,
                         .severity = flaw.severity,
                         .record = record->key(),
                         .field = std::move(flaw.field),
                         .file = record->key().file(),
                         .line = flaw.line,
                         .message = std::move(flaw.message),
                         .on_draft = record->is_draft(),
                         .fix = std::move(fix),
                         .cell = flaw.cell,
                         .stranded = std::move(flaw.stranded),
                         .inputs = std::move(flaw.inputs)});
}

Findings Report::take() {
    std::ranges::stable_sort(findings_, [](const Finding& first, const Finding& second) {
        return std::tie(first.severity, first.record, first.line) <
               std::tie(second.severity, second.record, second.line);
    });
    return std::move(findings_);
}

Fix fix_for(RecordKey key, const Remedy& remedy) {
    return {remedy.label, [key = std::move(key), remedy](const Snapshot& content) {
                Edit edit{.label = remedy.label};
                if (const auto record = content.find(key); record && !record->is_broken()) {
                    auto fields = record->written();
                    remedy.apply_to(fields);
                    edit.add(record, record->with_fields(fields));
                }
                return edit;
            }};
}

} // namespace creel
