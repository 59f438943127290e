#include "content/model/kinds/boss.h"
#include "runtime/analysis/spot_checks.h"
#include "runtime/core/column.h"

#include <algorithm>

namespace creel {
namespace {

std::optional<Message> why_never(const Snapshot& content, const Record& spot, const Column& column,
                                 const Record& record) {
    const auto& fish = record.as<Fish>();
    if (boss_fish(content).contains(record.id())) {
        const auto is_this_fish = [&record](const RecordPtr& boss) {
            return boss->as<Boss>().fish == record.id();
        };
        if (std::ranges::any_of(bosses_at(content, spot.id()), is_this_fish)) {
            return std::nullopt;
        }
        return Message(
            phrase("%1 never bites here, since it is the boss of another spot. Remove it from this one."),
            {record.name()});
    }
    if (fish.rarity.thousandths == 0) {
        return Message(
            phrase("%1 never bites, since its rarity is 0. Raise that, or remove it from the spot."),
            {record.name()});
    }
    if (spot.as<Spot>().hooking != Hooking::dive) {
        return std::nullopt;
    }
    if (fish.depth_ft.min.thousandths > column.bottom) {
        return Message(
            phrase("%1 never bites: it lives from %2 ft down, and the water is %3 ft deep. Raise its band."),
            {record.name(), fish.depth_ft.min, Decimal{column.bottom}});
    }
    if (fish.depth_ft.min.thousandths > column.deepest_touch(fish)) {
        return Message(
            phrase(
                "%1 never bites: it lives from %2 ft down, and the hook turns back by %3 ft. Raise its band, or lengthen the descent."),
            {record.name(), fish.depth_ft.min, Decimal{column.deepest_reach()}});
    }
    return std::nullopt;
}

} // namespace

void check_never_bites(const Snapshot& content, const RecordPtr& spot, Report& report) {
    const auto& listed = spot->as<Spot>().fish;
    const auto column = Column::of(content, spot->as<Spot>(), {});
    for (std::size_t index = 0; index < listed.size(); ++index) {
        if (auto reason = why_never(content, *spot, column, *content.find(Fish::kind(), listed[index]))) {
            const Path place{"fish", index};
            report.add(spot, {.code = "never-bites",
                              .severity = Severity::warning,
                              .field = place,
                              .message = std::move(*reason),
                              .remedy = Remedy{.label = phrase("Remove from the spot"), .clear = place}});
        }
    }
}

} // namespace creel
