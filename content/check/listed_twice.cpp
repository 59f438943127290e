#include "content/check/record_checks.h"
#include "content/model/references.h"

#include <set>

namespace creel {

void check_listed_twice(const Snapshot& /*content*/, const RecordPtr& record, Report& report) {
    std::set<std::pair<std::string, std::string>> seen;
    for (const auto& reference : references_of(*record)) {
        if (reference.path.is_item() && !seen.emplace(reference.path.parent().text(), reference.id).second) {
            report.add(record,
                       {.code = "listed-twice",
                        .severity = Severity::warning,
                        .field = reference.path,
                        .message = {phrase("%1 is listed twice, and counts once. Remove one."),
                                    {in_quotes(reference.id)}},
                        .remedy = Remedy{.label = phrase("Remove from the list"), .clear = reference.path}});
        }
    }
}

} // namespace creel
