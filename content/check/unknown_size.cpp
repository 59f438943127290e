#include "content/check/content_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/findings/nearest.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"

namespace creel {

std::set<std::string> size_ids(const Snapshot& content) {
    std::set<std::string> ids;
    const auto add = [&ids](const Rules& rules) {
        for (const auto& size : rules.dice.sizes) {
            ids.insert(size.id);
        }
    };
    add(project_rules(content));
    for (const auto& spot : content.records(Spot::kind())) {
        if (value_at(spot->written(), {"rules", "dice", "sizes"}) != nullptr) {
            add(spot_rules(content, spot->as<Spot>()));
        }
    }
    return ids;
}

void check_sizes(const Snapshot& content, Report& report) {
    const auto ids = size_ids(content);
    const std::array places{Path{"requires", "caught_size"}, Path{"goal", "size"}, Path{"start", "size_cap"}};
    for (const auto& record : content.all_records()) {
        for (const auto& place : places) {
            const auto* value = value_at(record->written(), place);
            const auto* id = value != nullptr ? value->text() : nullptr;
            if (id == nullptr || id->empty() || ids.contains(*id) ||
                field_at(record->table(), place) == nullptr) {
                continue;
            }
            Nearest nearest(*id);
            for (const auto& known : ids) {
                nearest.consider(known);
            }
            const auto nearest_id = in_quotes(nearest.word());
            report.add(record,
                       {.code = codes::missing_reference,
                        .field = place,
                        .message = {phrase("There is no size %1 in the dice tables. The nearest id is %2."),
                                    {in_quotes(*id), nearest_id}},
                        .remedy = nearest.is_close()
                                      ? Remedy{.label = {phrase("Change to %1"), {nearest_id}},
                                               .write = {{place, nearest.word()}}}
                                      : Remedy{.label = phrase("Remove the reference"), .clear = place}});
        }
    }
}

} // namespace creel
