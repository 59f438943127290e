#include "runtime/analysis/bosses/demonstration.h"

#include <algorithm>

namespace creel {

std::vector<Step> script_of(const Line& line) {
    std::vector<Step> script;
    std::ranges::transform(line, std::back_inserter(script), &Turn::intent);
    return script;
}

Recording recording_of(const CastPlan& plan, const Line& line) {
    Playthrough run(plan, 1);
    // Halfway through its beat, so that a watcher sees the intent first and then the answer to it.
    const auto action_due = [&] {
        const auto& fight_progress = run.cast().fight_progress;
        const bool due =
            fight_progress && fight_progress->part == FightProgress::Part::beats && !fight_progress->action &&
            fight_progress->beats < std::ssize(line) &&
            fight_progress->ticks >= ticks_of_beat(current_fight(plan, run.cast()), *fight_progress) / 2;
        return due ? line[static_cast<std::size_t>(fight_progress->beats)].action : Action::wait();
    };
    for (bool goes_on = true; goes_on;) {
        const auto action = action_due();
        goes_on = run.apply(action == Action::wait() ? Input::tick() : Input::act(action.code())).has_value();
    }
    return run.recording();
}

} // namespace creel
