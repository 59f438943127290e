#include "runtime/pipeline/balance/sweep.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/bots/loadouts.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace creel {
namespace {

std::vector<double> evenly(Range range, int steps) {
    std::vector<double> values(static_cast<std::size_t>(steps));
    std::ranges::generate(values, [&, step = 0]() mutable {
        return std::lerp(range.min.to_double(), range.max.to_double(), step++ / std::max(1.0, steps - 1.0));
    });
    return values;
}

} // namespace

std::vector<Decimal> round_values(const Knob& knob, int steps) {
    std::set<Decimal> values{std::clamp(knob.today, knob.range.min, knob.range.max)};
    std::ranges::transform(evenly(knob.range, steps), std::inserter(values, values.end()),
                           [&knob](double value) { return knob.rounded(value); });
    return {values.begin(), values.end()};
}

std::vector<Decimal> sweep_values(const Knob& knob, int steps) {
    if (!knob.has_own_range) {
        const auto today = knob.today.to_double();
        const auto [from, to] =
            std::minmax({knob.rounded(today / 4), knob.rounded(today == 0 ? 10 : 2 * today)});
        auto usual = knob;
        usual.range = {from, to};
        return round_values(usual, steps);
    }
    std::set<Decimal> values;
    for (const auto value : evenly(knob.range, steps)) {
        values.insert(Decimal::nearest(knob.is_whole ? std::round(value) : value));
    }
    return {values.begin(), values.end()};
}

std::vector<Figure> figures_moved_by(const Snapshot& content, std::span<const Knob> knobs) {
    auto figures = targets_of(content);
    std::ranges::stable_partition(figures, [](const Figure& figure) { return !figure.is_of_career(); });
    for (const auto& record : content.records(Spot::kind())) {
        const auto& spot = record->as<Spot>();
        Trial trial{.gear = tier_loadout(content, spot.tier, spot.landing)};
        // Gear and bait bear on a spot only while they are used there.
        for (const auto& knob : knobs.first(std::min<std::size_t>(knobs.size(), 1))) {
            if (knob.record.kind == &Gear::kind()) {
                trial.gear = with_piece(content, trial.gear, *content.find(knob.record));
            } else if (knob.record.kind == &Bait::kind()) {
                trial.bait = knob.record.id;
            }
        }
        for (const auto metric :
             {spot.landing == Landing::instant ? Metric::score : Metric::win_rate, Metric::worth}) {
            figures.push_back({.trial = {trial, metric}, .spot = record->id()});
        }
    }
    for (const auto& record : content.records(Boss::kind())) {
        const auto& boss = record->as<Boss>();
        if (content.find(Spot::kind(), boss.spot)) {
            figures.push_back({.trial = {{.gear = boss.loadout, .bait = boss.bait}},
                               .spot = boss.spot,
                               .goal = {.boss = record->id()}});
        }
    }
    std::erase_if(figures,
                  [&](const Figure& figure) { return figure.knobs_that_bear(content, knobs).empty(); });
    return figures;
}

Snapshot with_value(const Snapshot& content, std::span<const Knob> knobs, Decimal value) {
    std::vector<Decimal> values;
    std::ranges::transform(knobs, std::back_inserter(values), [value](const Knob& knob) {
        return std::clamp(value, knob.range.min, knob.range.max);
    });
    return content.with(turn_knobs(content, knobs, values));
}

} // namespace creel
