#include "content/check/record_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/references.h"

#include <algorithm>
#include <set>

namespace creel {

void check_listed_twice(const Snapshot& /*content*/, const RecordPtr& record, Report& report) {
    const auto list_of = [](const Reference& item) {
        return std::span(item.path.steps()).first(item.path.steps().size() - 1);
    };
    std::span<const Path::Step> list;
    std::set<std::pair<const Kind*, std::string_view>> seen;
    for (const auto& reference : references_of(*record)) {
        if (!reference.path.is_item()) {
            continue;
        }
        // A list's items come together.
        if (!std::ranges::equal(list, list_of(reference))) {
            list = list_of(reference);
            seen.clear();
        }
        if (!seen.emplace(reference.kind, reference.id).second) {
            report.add(record,
                       {.code = codes::listed_twice,
                        .field = reference.path,
                        .message = {phrase("%1 is listed twice, and counts once. Remove one."),
                                    {in_quotes(reference.id)}},
                        .remedy = Remedy{.label = phrase("Remove from the list"), .clear = reference.path}});
        }
    }
}

} // namespace creel
