#include "content/check/own_fields.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/fish_at.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/project.h"

#include <algorithm>

namespace creel {
namespace {

std::optional<Phrase> why_idle(const Snapshot& content, const Spot& spot, const std::string& fish,
                               std::size_t index) {
    const auto is_this_fish = [&fish](const RecordPtr& boss) { return boss->as<Boss>().fish == fish; };
    if (std::ranges::any_of(content.records_naming(Boss::kind(), fish), is_this_fish)) {
        return phrase("%1 is a boss, so this override changes nothing. Change the fish itself.");
    }
    if (!spot.lists(fish)) {
        return phrase(
            "The spot does not list %1, so this override changes nothing. Add the fish, or remove the override.");
    }
    if (override_for(spot, fish) != index) {
        return phrase("%1 has an earlier override here, so this one changes nothing. Join the two.");
    }
    return std::nullopt;
}

} // namespace

void check_custom_fields(const Snapshot& content, Report& report) {
    for (const auto* kind : all_kinds()) {
        const auto declared = content.project()->as<Project>().custom_fields.of(*kind);
        for (std::size_t index = 0; index < std::min(declared.size(), limits::custom_fields + 1); ++index) {
            if (auto fault = declared[index].fault(declared.first(index))) {
                report.add(content.project(),
                           {.code = codes::bad_custom_field,
                            .field = Path{"custom_fields"} / kind->key / index / fault->first,
                            .message = std::move(fault->second)});
            }
        }
    }
}

void check_fish_overrides(const Snapshot& content, Report& report) {
    for (const auto& record : content.records(Spot::kind())) {
        const auto& spot = record->as<Spot>();
        for (std::size_t index = 0; index < spot.fish_overrides.size(); ++index) {
            const auto fish = content.find(Fish::kind(), spot.fish_overrides[index].over({}).fish);
            if (const auto reason = fish ? why_idle(content, spot, fish->id(), index) : std::nullopt) {
                const Path place{"fish_overrides", index};
                report.add(record,
                           {.code = codes::idle_override,
                            .field = place / "fish",
                            .message = {*reason, {fish->name()}},
                            .remedy = Remedy{.label = phrase("Remove from the list"), .clear = place}});
            }
        }
    }
}

} // namespace creel
