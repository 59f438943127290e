#include "runtime/analysis/bots/lookahead.h"

#include "runtime/core/tile/resolve.h"

#include <algorithm>
#include <limits>

namespace creel {
namespace {

constexpr int endless_stamina = 1'000'000;
/// The worth of one point of stamina.
constexpr std::int64_t one_stamina = 1000;

} // namespace

Lookahead::Lookahead(const FightSetup& fight, const FittedPhase& phase)
    : fight_(fight), actions_(all_actions(fight)) {
    fight_.stamina = 2 * endless_stamina;
    fight_.phases = {phase};
    fight_.phases.front().at_stamina = fight_.stamina;
}

Action Lookahead::best_action(FightState state, Step intent, int beats) {
    constexpr std::size_t most_forecasts = 200'000;
    // Wear keeps paths from meeting again, so each further beat would multiply the work.
    constexpr int most_beats_with_wear = 4;
    beats = fight_.wears ? std::min(beats, most_beats_with_wear) : beats;
    if (remembered_ > most_forecasts) {
        forecasts_.clear();
        remembered_ = 0;
    }
    forecasts_.resize(std::max(forecasts_.size(), static_cast<std::size_t>(beats)));
    state.stamina = endless_stamina;
    return weigh(state, intent, beats).action;
}

Lookahead::Best Lookahead::weigh(const FightState& state, Step intent, int beats) {
    Best best{.worth = std::numeric_limits<std::int64_t>::min()};
    for (const auto& action : actions_) {
        if (refusal(fight_, state, action) ||
            (action.type == Action::Type::block && !is_near(state, action.point))) {
            continue;
        }
        auto beat = resolve(fight_, state, intent, action);
        auto& after = beat.state;
        auto worth = one_stamina * (endless_stamina - std::exchange(after.stamina, endless_stamina));
        worth -= beat.ground == temper_of(fight_, state).seeks ? 2 * one_stamina : 0;
        worth -= one_stamina * std::max(0, after.snag - state.snag) * (fight_.line + (4 * after.snag)) /
                 fight_.line;
        worth += beat.is_lost() ? -200 * one_stamina : forecast(after, beats - 1) * 15 / 16;
        if (worth > best.worth) {
            best = {action, worth};
        }
    }
    return best;
}

std::int64_t Lookahead::forecast(const FightState& state, int beats) {
    if (beats == 0) {
        return 0;
    }
    auto key = StateKey::of(fight_, state);
    auto& forecasts = forecasts_[static_cast<std::size_t>(beats)];
    if (const auto known = forecasts.find(key); known != forecasts.end()) {
        return known->second;
    }
    const auto options = intents_.find(fight_, state);
    std::int64_t sum = 0;
    for (const auto& [intent, weight] : options) {
        sum += weight * weigh(state, intent, beats).worth;
    }
    ++remembered_;
    return forecasts[std::move(key)] = sum / total_weight(options);
}

bool Lookahead::is_near(const FightState& state, std::size_t point) const {
    constexpr std::ptrdiff_t most_points = 3;
    const auto rank = [&](const Cell& cell) {
        return std::pair(std::abs(cell.x - state.cell.x) + std::abs(cell.y - state.cell.y), &cell);
    };
    const auto& points = fight_.points;
    return std::ranges::count_if(
               points, [&](const Cell& other) { return rank(other) < rank(points[point]); }) < most_points;
}

} // namespace creel
