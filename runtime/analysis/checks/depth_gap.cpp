#include "content/model/edit/field_edits.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/fish_at.h"
#include "content/model/units.h"
#include "runtime/analysis/checks/spot_checks.h"
#include "runtime/analysis/odds/occasions.h"
#include "runtime/analysis/odds/odds.h"

#include <algorithm>

namespace creel {
namespace {

/// The gap's ends as a designer names them: the ends of the bands around it.
Range around(const Column& column, const Stretch& gap) {
    return {{std::max<std::int64_t>(0, gap.top - 1)}, {std::min(column.deepest_reach(), gap.bottom + 1)}};
}

/// Stretches the band of the commonest fish beside the gap over it.
std::optional<Fix> widen_neighbour(const Snapshot& content, const RecordPtr& spot, const Column& column,
                                   Range gap) {
    const Candidate* best = nullptr;
    for (const auto& candidate : column.candidates) {
        const auto band = candidate.fish->depth_ft;
        const bool beside = band.max == gap.min || band.min == gap.max;
        if (beside && candidate.weight() > (best != nullptr ? best->weight() : 0)) {
            best = &candidate;
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    const Range wider{std::min(gap.min, best->fish->depth_ft.min),
                      std::max(gap.max, best->fish->depth_ft.max)};
    const auto [owner, place] = band_source(content, spot, best->record->id());
    const auto unit = ShownUnit::of(content, in_feet);
    return fix_for(owner->key(), {.label = {phrase("Widen %1 to %2–%3 %4"),
                                            {best->record->name(), unit.shown(wider.min),
                                             unit.shown(wider.max), unit.name}},
                                  .write = {{place, wider}}});
}

bool has_gap(const std::vector<Stretch>& gaps, const Stretch& gap) {
    return std::ranges::any_of(
        gaps, [&gap](const Stretch& other) { return other.top == gap.top && other.bottom == gap.bottom; });
}

} // namespace

void check_depth_gaps(const Snapshot& content, const RecordPtr& spot, Report& report) {
    const auto add = [&](const Column& column, const Stretch& gap, Phrase pattern) {
        const auto ends = around(column, gap);
        const auto unit = ShownUnit::of(content, in_feet);
        report.add(spot,
                   {.code = codes::depth_gap,
                    .field = {"fish"},
                    .message = {pattern, {unit.shown(ends.min), unit.shown(ends.max), unit.name}}},
                   widen_neighbour(content, spot, column, ends));
    };
    const auto day = Column::of(content, spot->as<Spot>(), {.night = false});
    const auto night = Column::of(content, spot->as<Spot>(), {.night = true});
    const auto day_gaps = depth_gaps(day);
    const auto night_gaps = depth_gaps(night);
    for (const auto& gap : day_gaps) {
        add(day, gap,
            has_gap(night_gaps, gap)
                ? phrase(
                      "No fish can spawn between %1 and %2 %3. Widen a fish's band, or add a fish that lives there.")
                : phrase(
                      "By day, no fish can spawn between %1 and %2 %3. Widen a band, or add a day fish there."));
    }
    for (const auto& gap : night_gaps) {
        if (!has_gap(day_gaps, gap)) {
            add(night, gap,
                phrase(
                    "At night, no fish can spawn between %1 and %2 %3. Widen a band, or add a night fish there."));
        }
    }
    auto told = day_gaps;
    told.insert(told.end(), night_gaps.begin(), night_gaps.end());
    for (const auto& occasion : Occasions(content, listed_fish(content, spot->as<Spot>())).all()) {
        const auto column = occasion.when == When()
                                ? std::nullopt
                                : std::optional(Column::of(content, spot->as<Spot>(), occasion.given_to({})));
        for (const auto& gap : column ? depth_gaps(*column) : std::vector<Stretch>()) {
            if (!has_gap(told, gap)) {
                add(column.value_or(day), told.emplace_back(gap),
                    phrase(
                        "At some hours, or in some seasons or weather, no fish can spawn between %1 and %2 %3. Widen a band, or add a fish for those times."));
            }
        }
    }
}

} // namespace creel
