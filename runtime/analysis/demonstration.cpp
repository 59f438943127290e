#include "runtime/analysis/demonstration.h"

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
        const auto& bout = run.cast().bout;
        const bool due = bout && bout->part == Bout::Part::beats && !bout->action &&
                         bout->beats < std::ssize(line) &&
                         bout->ticks >= ticks_of_beat(current_fight(plan, run.cast()), *bout) / 2;
        return due ? line[static_cast<std::size_t>(bout->beats)].action : Action::wait();
    };
    for (bool goes_on = true; goes_on;) {
        const auto action = action_due();
        goes_on = run.apply(action == Action::wait() ? Input::tick() : Input::act(action.code())).has_value();
    }
    return run.recording();
}

} // namespace creel
