#include "runtime/analysis/career/lucky_dive.h"

#include "runtime/core/dive/dive.h"

#include <algorithm>
#include <limits>

namespace creel {
namespace {

/// Moves the fish across the water until the hook meets the wanted one, and before it no other.
bool arrange_swimmers(const Column& column, const std::shared_ptr<ChosenLuck>& luck,
                      const Stocking& stocking) {
    constexpr int most_rounds = 300;
    // Steps of this size round the circle of outputs leave no wide gap, however many are taken.
    constexpr std::uint32_t golden_step = 0x9E3779B9U;
    std::vector<std::uint32_t> moves(stocking.places.size());
    const auto move = [&](std::size_t swimmer) {
        LuckPicker(stocking.places[swimmer]).pick_output(++moves[swimmer] * golden_step);
    };
    for (int round = 0; round < most_rounds; ++round) {
        MoveLog log;
        auto dive = start_dive(column, Random::stream(luck->seed, 0, luck), log);
        tick_dive(column, dive, log, std::numeric_limits<int>::max());
        if (std::ranges::count(dive.hooked, stocking.wanted) > 0) {
            return true;
        }
        const bool fell_short = dive.depth_reached < dive.swimmers[stocking.wanted].depth;
        const bool was_full = std::ssize(dive.hooked) >= column.rules.max_catch;
        for (const auto& event : log) {
            const bool hindered = (event.type == Event::Type::collision && fell_short) ||
                                  (event.type == Event::Type::hooked && was_full &&
                                   event.depth >= dive.swimmers[stocking.wanted].depth);
            if (hindered && event.fish != Event::no_fish) {
                move(static_cast<std::size_t>(event.fish));
            }
        }
        move(stocking.wanted);
    }
    return false;
}

} // namespace

Stretch spawning_depths(const Column& column, std::size_t candidate) {
    const auto& fish = *column.candidates[candidate].fish;
    return {fish.depth_ft.min.thousandths,
            std::min(fish.depth_ft.max.thousandths, column.deepest_touch(fish))};
}

Stocking stock_column(const Column& column, const std::shared_ptr<ChosenLuck>& luck, std::size_t candidate,
                      std::int64_t depth) {
    Stocking stocking;
    LuckPicker picker(luck, 0);
    for_each_slot(column, [&](std::int64_t top, std::int64_t spacing, std::int64_t bottom) {
        const bool is_wanted = top <= depth && depth <= std::min(bottom, top + spacing - 1);
        bool spawns = is_wanted;
        if (is_wanted) {
            picker.pick(spacing, depth - top, depth - top);
            picker.pick_from(column.spawn_outcomes(depth),
                             [candidate](std::size_t own) { return own == candidate; });
            stocking.wanted = stocking.places.size();
        } else {
            const auto own_depth = top + picker.random().below(spacing);
            const auto outcomes = column.spawn_outcomes(own_depth);
            spawns = picker.random().draw(outcomes) != nullptr && own_depth <= bottom;
        }
        auto own = picker.fork();
        if (is_wanted) {
            own.pick_highest();
        } else {
            own.random().next();
        }
        if (spawns) {
            stocking.places.push_back(std::move(own));
        }
    });
    return stocking;
}

bool pick_dive(const Column& column, const std::shared_ptr<ChosenLuck>& luck, std::size_t candidate) {
    const auto [top, bottom] = spawning_depths(column, candidate);
    // Near the surface the hook may be full already, and near the bottom it may not arrive.
    const auto depths = {(top + bottom) / 2, top, bottom};
    return top <= bottom && std::ranges::any_of(depths, [&](std::int64_t depth) {
               luck->outputs.clear();
               return arrange_swimmers(column, luck, stock_column(column, luck, candidate, depth));
           });
}

} // namespace creel
