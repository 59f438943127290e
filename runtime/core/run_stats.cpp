#include "runtime/core/run_stats.h"

#include "runtime/core/ticks.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

void count_events(const Playthrough& run, RunStats& stats) {
    const auto now = run.cast().dive.tick;
    std::array phase_starts{0, now, now, now};
    for (const auto& event : run.log()) {
        if (event.type == Event::Type::collision) {
            ++stats.collisions;
            stats.stuns += static_cast<int>(event.value);
            stats.dodge_streak = 0;
        } else if (event.type == Event::Type::dodge) {
            stats.best_dodge_streak = std::max(stats.best_dodge_streak, ++stats.dodge_streak);
        } else if (event.type == Event::Type::near_miss) {
            ++stats.near_misses;
        } else if (event.type == Event::Type::phase) {
            phase_starts.at(static_cast<std::size_t>(event.value)) = event.tick;
        }
    }
    const auto [cast, descend, retract, surfaced] = phase_starts;
    stats.descent_ms = (retract - descend) * tick_ms;
    stats.retract_ms = (surfaced - retract) * tick_ms;
}

} // namespace

RunStats run_stats(const Playthrough& run) {
    const auto inputs_by = [&run](Device device) {
        return static_cast<int>(std::ranges::count(
            run.recording().inputs, device, [](const TimedInput& timed) { return timed.input.device; }));
    };
    const auto& landed = run.cast().landed;
    RunStats stats{.depth_reached_ft = {run.cast().dive.depth_reached},
                   .fish_caught = static_cast<int>(landed.size()),
                   .key_inputs = inputs_by(Device::key),
                   .pointer_inputs = inputs_by(Device::pointer),
                   .dpad_inputs = inputs_by(Device::dpad)};
    if (!landed.empty()) {
        stats.heaviest = std::ranges::max(landed, {}, &Catch::weight_lb);
        stats.rarest = std::ranges::min(landed, {}, [&run](const Catch& caught) {
            return run.plan().column.candidates[caught.candidate].fish->rarity;
        });
    }
    count_events(run, stats);
    return stats;
}

} // namespace creel
