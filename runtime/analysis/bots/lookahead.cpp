#include "runtime/analysis/bots/lookahead.h"

#include "runtime/core/tile/resolve.h"

#include <algorithm>
#include <limits>

namespace creel {
namespace {

constexpr int endless_stamina = 1'000'000;
/// The worth of one point of stamina.
constexpr std::int64_t one_stamina = 1000;

std::uint64_t key_of(const Board& board, const FightState& state, int beats) {
    std::uint64_t key = board.index_of(state.cell);
    for (const auto& [figure, span] : {std::pair(state.snag, 1 << 18),
                                       {state.cooldown, 1 << 8},
                                       {state.blocks.front() + 1, 1 << 7},
                                       {state.blocks.back() + 1, 1 << 7},
                                       {beats, 1 << 5}}) {
        key =
            (key * static_cast<std::uint64_t>(span)) + static_cast<std::uint64_t>(std::min(figure, span - 1));
    }
    return key;
}

} // namespace

Lookahead::Lookahead(const FightSetup& fight, const FittedTemper& temper)
    : fight_(fight), actions_(all_actions(fight)) {
    fight_.stamina = 2 * endless_stamina;
    fight_.tempers = {temper};
    fight_.tempers.front().at_stamina = fight_.stamina;
}

Action Lookahead::best_action(FightState state, Step intent, int beats) {
    constexpr std::size_t most_forecasts = 200'000;
    constexpr std::size_t most_distance_fields = 64;
    if (forecasts_.size() > most_forecasts || distance_fields_.size() > most_distance_fields) {
        forecasts_.clear();
        distance_fields_.clear();
    }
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
        auto [after, ending] = resolve(fight_, state, intent, action);
        auto worth = one_stamina * (endless_stamina - std::exchange(after.stamina, endless_stamina));
        worth -= hides(fight_, fight_.tempers.front(), after.cell) ? 2 * one_stamina : 0;
        worth -= one_stamina * std::max(0, after.snag - state.snag) * (fight_.line + (4 * after.snag)) /
                 fight_.line;
        worth += ending == Ending::snagged ? -200 * one_stamina : forecasts(after, beats - 1) * 15 / 16;
        if (worth > best.worth) {
            best = {action, worth};
        }
    }
    return best;
}

std::int64_t Lookahead::forecasts(const FightState& state, int beats) {
    if (beats == 0) {
        return 0;
    }
    const auto key = key_of(*fight_.board, state, beats);
    if (const auto known = forecasts_.find(key); known != forecasts_.end()) {
        return known->second;
    }
    const auto distances = DistanceField::key_of(fight_, state);
    const auto options =
        intents(fight_, state, distance_fields_.try_emplace(distances, fight_, distances).first->second);
    std::int64_t sum = 0;
    for (const auto& [intent, weight] : options) {
        sum += weight * weigh(state, intent, beats).worth;
    }
    return forecasts_[key] = sum / total_weight(options);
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
