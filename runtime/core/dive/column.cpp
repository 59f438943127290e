#include "runtime/core/dive/column.h"

#include "runtime/core/tackle.h"
#include "runtime/core/ticks.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

/// The largest whole number whose square or cube is at most `number`. It is exact, however the guess rounds.
std::int64_t whole_root(std::int64_t number, bool cube) {
    const auto power = [cube](std::int64_t root) { return root * root * (cube ? root : 1); };
    const auto guess = static_cast<double>(number);
    auto root = static_cast<std::int64_t>(cube ? std::cbrt(static_cast<float>(guess)) : std::sqrt(guess));
    while (power(root) > number) {
        --root;
    }
    while (power(root + 1) <= number) {
        ++root;
    }
    return root;
}

void list_spawns(const Column& column, std::int64_t depth, Outcomes<std::size_t>& outcomes) {
    outcomes.clear();
    for (std::size_t index = 0; index < column.candidates.size(); ++index) {
        if (const auto& candidate = column.candidates[index];
            candidate.weight() > 0 && candidate.fish->depth_ft.contains({depth})) {
            outcomes.push_back({index, candidate.weight()});
        }
    }
}

std::vector<Stretch> cut_at(const Column& column, const std::vector<Range>& ranges) {
    std::vector<std::int64_t> tops{0, column.bottom + 1};
    for (const auto& range : ranges) {
        tops.push_back(std::min(range.min.thousandths, column.bottom + 1));
        tops.push_back(std::min(range.max.thousandths, column.bottom) + 1);
    }
    std::ranges::sort(tops);
    std::vector<Stretch> stretches;
    for (std::size_t next = 1; next < tops.size(); ++next) {
        if (tops[next] > tops[next - 1]) {
            stretches.push_back({tops[next - 1], tops[next] - 1});
        }
    }
    return stretches;
}

std::vector<Range> layer_ranges(const Column& column) {
    std::vector<Range> ranges;
    std::ranges::transform(column.layers, std::back_inserter(ranges), &Layer::depth_ft);
    return ranges;
}

} // namespace

Column Column::of(const Snapshot& content, const Spot& spot, const Angler& angler) {
    const auto tackle = Tackle::of(content, angler, &spot);
    auto rules = spot_rules(content, spot).dive;
    rules.steer_ft_per_s.thousandths += std::clamp(tackle.total(&Effects::steering), 0, 200) * Decimal::one;
    rules.max_catch += std::max(0, tackle.total(&Effects::max_catch));
    return {.rules = rules,
            .bottom = spot.depth_ft.thousandths,
            .layers = spot.layers,
            .candidates = find_candidates(content, spot, angler)};
}

const Layer* Column::layer_at(std::int64_t depth) const {
    const auto found = std::ranges::find_if(
        layers, [depth](const Layer& layer) { return layer.depth_ft.contains({depth}); });
    return found == layers.end() ? nullptr : &*found;
}

std::int64_t Column::spacing_at(std::int64_t depth) const {
    const auto* layer = layer_at(depth);
    return rules.fish_spacing_ft.thousandths * Decimal::one /
           (layer != nullptr ? layer->density.thousandths : Decimal::one);
}

Outcomes<std::size_t> Column::spawn_outcomes(std::int64_t depth) const {
    Outcomes<std::size_t> outcomes;
    list_spawns(*this, depth, outcomes);
    return outcomes;
}

std::int64_t Column::deepest_reach() const {
    const auto fastest =
        std::max(rules.descend_ft_per_s, rules.stun_ms > 0 ? rules.stun_ft_per_s : Decimal{});
    return std::min(bottom, per_tick(fastest) * ticks_in(rules.descend_ms));
}

std::int64_t Column::length_of(Decimal weight_lb) const {
    // The sixth root of the weight: true proportions would hide a minnow or let a marlin fill the column.
    const auto cube_root = whole_root(weight_lb.thousandths * Decimal::one * Decimal::one, true);
    const auto length =
        rules.fish_length_ft.thousandths * whole_root(cube_root * Decimal::one, false) / Decimal::one;
    return std::min(length, rules.width_ft.thousandths / 2);
}

std::int64_t Column::deepest_touch(const Fish& fish) const {
    const auto heaviest =
        fish.weight_lb.thousandths * (Decimal::one + fish.weight_spread.thousandths) / Decimal::one;
    const Swimmer largest{.length = length_of({heaviest})};
    return std::min(bottom, deepest_reach() + rules.hook_radius_ft.thousandths + largest.radius());
}

std::vector<Stretch> layer_stretches(const Column& column) {
    return cut_at(column, layer_ranges(column));
}

std::vector<Stretch> even_stretches(const Column& column) {
    auto ranges = layer_ranges(column);
    for (const auto& candidate : column.candidates) {
        ranges.push_back(candidate.fish->depth_ft);
    }
    return cut_at(column, ranges);
}

Swimmer spawn(const Column& column, std::size_t candidate, std::int64_t depth, Random random) {
    Swimmer fish{.candidate = candidate,
                 .weight_lb = roll_weight(*column.candidates[candidate].fish, random),
                 .depth = depth};
    fish.length = column.length_of(fish.weight_lb);
    // It turns partly behind the rocks, so that hugging a wall is no safer than the middle.
    fish.turn_at = (column.rules.width_ft.thousandths / 2) + (fish.length / 4);
    fish.start = random.below(4 * fish.turn_at);
    fish.speed =
        random.between(per_tick(column.rules.swim_ft_per_s.min), per_tick(column.rules.swim_ft_per_s.max));
    return fish;
}

std::vector<Swimmer> fill_column(const Column& column, Random random) {
    std::vector<Swimmer> swimmers;
    Outcomes<std::size_t> outcomes;
    outcomes.reserve(column.candidates.size());
    for_each_slot(column, [&](std::int64_t top, std::int64_t spacing, std::int64_t bottom) {
        // Each slot takes three outputs whatever spawns, so editing a band moves no other fish.
        const auto depth = top + random.below(spacing);
        list_spawns(column, depth, outcomes);
        const auto* candidate = random.draw(outcomes);
        auto own = random.fork();
        if (candidate != nullptr && depth <= bottom) {
            swimmers.push_back(spawn(column, *candidate, depth, std::move(own)));
        }
    });
    return swimmers;
}

} // namespace creel
