#include "runtime/analysis/spot_checks.h"
#include "runtime/core/column.h"

namespace creel {
namespace {

std::optional<Message> why_never(const Column& column, const Record& record) {
    const auto& fish = record.as<Fish>();
    if (fish.rarity.thousandths == 0) {
        return Message(
            phrase("%1 never bites, since its rarity is 0. Raise that, or remove it from the spot."),
            {record.name()});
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
        if (auto reason = why_never(column, *content.find(Fish::kind(), listed[index]))) {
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
