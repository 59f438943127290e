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
    forecasts_.resize(std::max(forecasts_.size(), static_cast<std::size_t>(beats) + 1));
    state.stamina = endless_stamina;
    auto& reply = known(state, beats).replies.at(static_cast<std::size_t>(intent));
    reply = reply != Forecast::unknown ? reply : weigh(state, intent, beats).action;
    return actions_[reply];
}

Lookahead::Best Lookahead::weigh(const FightState& state, Step intent, int beats) {
    Best best{.worth = std::numeric_limits<std::int64_t>::min()};
    for (std::size_t index = 0; index < actions_.size(); ++index) {
        const auto& action = actions_[index];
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
            best = {static_cast<std::uint16_t>(index), worth};
        }
    }
    return best;
}

Lookahead::Forecast& Lookahead::known(const FightState& state, int beats) {
    const auto [entry, is_new] =
        forecasts_[static_cast<std::size_t>(beats)].try_emplace(StateKey::of(fight_, state));
    remembered_ += is_new ? 1 : 0;
    return entry->second;
}

std::int64_t Lookahead::forecast(const FightState& state, int beats) {
    if (beats == 0) {
        return 0;
    }
    auto& [worth, replies] = known(state, beats);
    if (!worth) {
        const auto options = intents_.find(fight_, state);
        std::int64_t sum = 0;
        for (const auto& [intent, weight] : options) {
            const auto best = weigh(state, intent, beats);
            replies.at(static_cast<std::size_t>(intent)) = best.action;
            sum += weight * best.worth;
        }
        worth = sum / total_weight(options);
    }
    return *worth;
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
