#include "tests/support/plain_mindless.h"

#include "runtime/core/tile/intents.h"
#include "runtime/core/tile/resolve.h"

#include <algorithm>
#include <map>

namespace creel::test {
namespace {

/// The actions that a player picks among with equal chances, in a beat that counts from 0.
using Picker = std::function<std::vector<Action>(const FightState&, Step, int)>;

std::vector<Action> allowed_actions(const FightSetup& fight, const FightState& state) {
    auto actions = all_actions(fight);
    std::erase_if(actions, [&](const Action& action) { return refusal(fight, state, action).has_value(); });
    return actions;
}

double chance_of_player(const FightSetup& fight, const Picker& pick) {
    std::map<FightState, double> now{{FightState::start_of(fight), 1}};
    double landed = 0;
    for (int beat = 0; beat < fight.max_beats; ++beat) {
        for (const auto& [state, chance] : std::exchange(now, {})) {
            const auto options = intents(fight, state);
            for (const auto& [intent, weight] : options) {
                const auto actions = pick(state, intent, beat);
                const auto each = chance * static_cast<double>(weight) /
                                  static_cast<double>(total_weight(options)) /
                                  static_cast<double>(actions.size());
                for (const auto& action : actions) {
                    if (const auto played = resolve(fight, state, intent, action); !played.is_lost()) {
                        (played.ending == Ending::landed ? landed : now[played.state]) += each;
                    }
                }
            }
        }
    }
    return landed;
}

std::vector<Action> greedy_actions(const FightSetup& fight, const FightState& state, Step intent) {
    const auto dislike = [&](const Action& action) {
        const auto beat = resolve(fight, state, intent, action);
        return beat.ending != Ending::none ? std::tuple(beat.is_lost() ? 2 : 0, 0, 0, false)
                                           : std::tuple(1, beat.state.stamina, beat.state.snag,
                                                        beat.ground == temper_of(fight, state).seeks);
    };
    auto actions = allowed_actions(fight, state);
    const auto least = dislike(std::ranges::min(actions, {}, dislike));
    std::erase_if(actions, [&](const Action& action) { return dislike(action) != least; });
    return dislike(Action::wait()) == least ? std::vector{Action::wait()} : actions;
}

double best_routine_chance(const FightSetup& fight) {
    const auto actions = all_actions(fight);
    double best = 0;
    const auto play = [&](const std::function<Action(int)>& routine) {
        best = std::max(
            best, chance_of_player(fight, [&](const FightState& state, Step /*intent*/, int beat) {
                return std::vector{refusal(fight, state, routine(beat)) ? Action::wait() : routine(beat)};
            }));
    };
    for (const auto& first : actions) {
        for (const auto& second : actions) {
            play([&](int beat) { return beat % 2 == 0 ? first : second; });
            for (const auto& third : actions) {
                play([&](int beat) { return std::array{first, second, third}.at(std::min(beat, 2)); });
            }
        }
    }
    return best;
}

} // namespace

std::array<double, 3> mindless_plainly(const FightSetup& fight) {
    return {best_routine_chance(fight),
            chance_of_player(fight, [&](const FightState& state, Step intent,
                                        int /*beat*/) { return greedy_actions(fight, state, intent); }),
            chance_of_player(fight, [&](const FightState& state, Step /*intent*/, int /*beat*/) {
                return allowed_actions(fight, state);
            })};
}

double slipping_plainly(const FightSetup& fight, double slips) {
    std::map<std::pair<FightState, int>, double> known;
    const std::function<double(const FightState&, int)> chance = [&](const FightState& state, int beats) {
        if (const auto found = known.find({state, beats}); found != known.end() || beats == 0) {
            return beats == 0 ? 0 : found->second;
        }
        const auto options = intents(fight, state);
        double sum = 0;
        for (const auto& option : options) {
            const auto after = [&](const Action& action) {
                const auto beat = resolve(fight, state, option.result, action);
                return beat.ending == Ending::none ? chance(beat.state, beats - 1)
                       : beat.is_lost()            ? 0.0
                                                   : 1.0;
            };
            const auto best = after(std::ranges::max(allowed_actions(fight, state), {}, after));
            sum +=
                static_cast<double>(option.weight) * (((1 - slips) * best) + (slips * after(Action::wait())));
        }
        return known[{state, beats}] = sum / static_cast<double>(total_weight(options));
    };
    return chance(FightState::start_of(fight), fight.max_beats);
}

} // namespace creel::test
