#include "content/exchange/table/import_log.h"

#include <algorithm>

namespace creel {
namespace {

/// Of each code and severity.
constexpr std::size_t most_listed = 200;

Message placed(int line, const SheetColumn* column, const Message& message) {
    if (column == nullptr) {
        return {phrase("Line %1: %2"), {line, message}};
    }
    if (column->fixed_value) {
        return {phrase("The value that %1 gives for %2: %3"),
                {import_controls::set.name(), column->target->key, message}};
    }
    return {phrase("Line %1, column %2: %3"), {line, column->title(), message}};
}

} // namespace

void ImportLog::add(int line, const RecordKey& record, const RowRemark& remark, bool is_skipped) {
    const auto severity = is_skipped ? Severity::warning : remark.severity;
    if (++counts_[{remark.code, severity}] > most_listed) {
        return;
    }
    const auto* column = remark.column;
    if (column != nullptr && remark.severity == Severity::error) {
        result_.bad_cells.emplace(std::pair(line, column->place), remark.message);
    }
    result_.findings.push_back(
        {.code = remark.code,
         .severity = severity,
         .record = record,
         .field = column != nullptr && column->target != nullptr ? column->target->path : Path(),
         .file = file_,
         .line = line,
         .message = placed(line, column,
                           is_skipped ? Message(phrase("%1 The row is skipped."), {remark.message})
                                      : remark.message)});
}

bool ImportLog::has_room(const FindingCode& code, Severity severity) {
    return counts_[{code, severity}] < most_listed;
}

void ImportLog::finish() {
    std::ranges::stable_sort(result_.findings, {}, [](const Finding& finding) {
        return std::pair(finding.severity, finding.line);
    });
    for (const auto& [sort, count] : counts_) {
        if (count > most_listed) {
            result_.findings.push_back(
                {.code = sort.first,
                 .severity = sort.second,
                 .file = file_,
                 .message = {phrase("%1 more of this sort are not listed."), {count - most_listed}}});
        }
    }
}

} // namespace creel
