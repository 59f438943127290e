#include "content/check/content_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/gear.h"

namespace creel {

void check_gear_cycles(const Snapshot& content, Report& report) {
    for (const auto& cycle : gear_cycles(content)) {
        std::vector<Message::Argument> ancestors;
        for (const auto& piece : std::span(cycle).subspan(1)) {
            ancestors.emplace_back(piece->name());
        }
        const auto& first = cycle.front();
        report.add(
            first,
            {.code = codes::gear_cycle,
             .field = {"parent"},
             .message =
                 {ancestors.empty()
                      ? phrase(
                            "%1 is its own parent, so it can never be bought. Choose another parent, or none.")
                      : phrase(
                            "%1 is its own ancestor, by way of %2, so none of them can be bought. Take away one parent."),
                  {first->name(), listed(ancestors)}},
             .remedy = Remedy{.label = {phrase("Remove the parent of %1"), {first->name()}},
                              .clear = Path{"parent"}}});
    }
}

} // namespace creel
