#include "runtime/analysis/bosses/likeliest_path.h"

#include "runtime/core/tile/intents.h"
#include "runtime/core/tile/resolve.h"

#include <map>

namespace creel {

Line likeliest_path(const FightSetup& fight) {
    std::map<DistanceField::Key, DistanceField> distance_fields;
    Line line;
    for (auto state = FightState::start_of(fight); std::ssize(line) < fight.max_beats;) {
        const auto key = DistanceField::key_of(fight, state);
        const auto& distances = distance_fields.try_emplace(key, fight, key).first->second;
        const auto options = intents(fight, state, distances);
        const auto beat = resolve(fight, state, options.likeliest(), Action::wait());
        const bool comes_nearer =
            distances.is_nearer(fight.board->index_of(beat.state.cell), fight.board->index_of(state.cell));
        if (!comes_nearer || fight.temper(state.stamina).pull == 0) {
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
