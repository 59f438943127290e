#include "runtime/scene/forecast.h"

namespace creel {

std::optional<Forecast> Forecast::of(const FightSetup& fight, const FightProgress& fight_progress,
                                     const std::optional<Action>& considered) {
    if (fight_progress.part != FightProgress::Part::beats) {
        return std::nullopt;
    }
    const auto allowed =
        considered && !refusal(fight, fight_progress, *considered) ? considered : std::nullopt;
    const auto action = allowed.value_or(fight_progress.action.value_or(Action::wait()));
    const auto& state = fight_progress.state;
    return Forecast{action, allowed.has_value(), act(fight, state, fight_progress.intent, action),
                    resolve(fight, state, fight_progress.intent, action)};
}

} // namespace creel
