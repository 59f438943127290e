#include "runtime/scene/forecast.h"

namespace creel {

std::optional<Forecast> Forecast::of(const FightSetup& fight, const FightProgress& fight_progress,
                                     const std::optional<Action>& considered) {
    if (fight_progress.part != FightProgress::Part::beats) {
        return std::nullopt;
    }
    const bool is_allowed = considered && !refusal(fight, fight_progress, *considered);
    const auto action = is_allowed ? *considered : fight_progress.action.value_or(Action::wait());
    const auto& state = fight_progress.state;
    return Forecast{action, is_allowed, act(fight, state, fight_progress.intent, action),
                    resolve(fight, state, fight_progress.intent, action)};
}

} // namespace creel
