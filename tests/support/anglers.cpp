#include "tests/support/anglers.h"

#include <algorithm>
#include <array>
#include <utility>

namespace creel::test {
namespace {

constexpr int glance_ticks = 10;

/// How deep the hook gets on this aim and then the best next one, less what a stun still under way will cost.
std::int64_t foresee(const CastPlan& plan, Cast cast, std::span<const int> aims, int aim, int glances) {
    MoveLog ignored;
    cast.dive.steering = Input::aim(aim);
    for (int tick = 0; tick < glance_ticks * 3 / 2 && cast.dive.phase == DivePhase::descend; ++tick) {
        tick_dive(plan.column, cast.dive, ignored);
    }
    auto best = cast.dive.depth - (std::int64_t{cast.dive.stun_ticks} * 480);
    for (const auto next : glances > 1 ? aims : std::span<const int>()) {
        best = std::max(best, foresee(plan, cast, aims, next, glances - 1));
    }
    return best;
}

} // namespace

Playthrough cast_at(const Snapshot& content, const std::string& spot, std::uint32_t seed) {
    return {CastPlan::of(content, content.find(Spot::kind(), spot), {}), seed};
}

Playthrough played_out(CastPlan plan, std::uint32_t seed) {
    Playthrough run(std::move(plan), seed);
    while (run.apply(Input::tick()) || run.apply(Input::move(Move().code()))) {
    }
    return run;
}

void wait_ticks(Playthrough& run, int ticks) {
    while (ticks-- > 0 && run.apply(Input::tick())) {
    }
}

void wait_for(Playthrough& run, DivePhase phase) {
    while (run.cast().dive.phase < phase && run.apply(Input::tick())) {
    }
}

void descend_carefully(Playthrough& run) {
    const auto lane = static_cast<int>(run.plan().column.rules.width_ft.thousandths / 8);
    Random hand(run.recording().seed);
    wait_for(run, DivePhase::descend);
    while (run.cast().dive.phase == DivePhase::descend) {
        wait_ticks(run, glance_ticks);
        std::vector aims{-3 * lane, -2 * lane, -lane, 0, lane, 2 * lane, 3 * lane};
        std::ranges::stable_sort(aims, {}, [&run](int aim) { return std::abs(aim - run.cast().dive.x); });
        const auto best = std::ranges::max(
            aims, {}, [&](int aim) { return foresee(run.plan(), run.cast(), aims, aim, 2); });
        wait_ticks(run, static_cast<int>(hand.below(4)));
        static_cast<void>(run.apply(Input::aim(best + static_cast<int>(hand.between(-700, 700)))));
    }
}

void zigzag(Playthrough& run) {
    const std::array moves{Input::steer(-1), Input::steer(0),
                           Input::aim(4200), Input::steer(-1, Device::dpad),
                           Input::steer(1),  Input::aim(-1500)};
    for (std::size_t move = 0; run.apply(moves[move % moves.size()]); ++move) {
        wait_ticks(run, 13);
    }
}

} // namespace creel::test
