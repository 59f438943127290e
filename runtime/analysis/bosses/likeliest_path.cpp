#include "runtime/analysis/bosses/likeliest_path.h"

#include "runtime/core/tile/intents.h"
#include "runtime/core/tile/resolve.h"

namespace creel {

Line likeliest_path(const FightSetup& fight) {
    Line line;
    for (auto state = FightState::start_of(fight); std::ssize(line) < fight.max_beats;) {
        const DistanceField distances(fight, state);
        const auto options = intents(fight, state, distances);
        const auto beat = resolve(fight, state, options.likeliest(), Action::wait());
        const auto steps_from = [&](Cell cell) { return distances.steps(fight.board->index_of(cell)); };
        if (steps_from(beat.state.cell) >= steps_from(state.cell)) {
            break;
        }
        state = line.emplace_back(Turn{options.likeliest(), Action::wait(), beat.state}).after;
        if (beat.ending != Ending::none) {
            break;
        }
    }
    return line;
}

} // namespace creel
