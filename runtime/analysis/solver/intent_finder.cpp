#include "runtime/analysis/solver/intent_finder.h"

#include <algorithm>

namespace creel {

Intents IntentFinder::find(const FightSetup& fight, const FightState& state) {
    constexpr std::size_t room_bytes = 8 * limits::mebibyte;
    constexpr std::size_t bytes_an_entry = 200;
    if (fields_.size() * (bytes_an_entry + (fight.board->cells.size() * sizeof(std::uint16_t))) >
        room_bytes) {
        fields_.clear();
    }
    return intents(fight, state,
                   fields_.try_emplace(DistanceField::key_of(fight, state), fight, state).first->second);
}

Intents IntentFinder::look_up(const FightSetup& fight, const FightState& state) const {
    const auto kept = fields_.find(DistanceField::key_of(fight, state));
    return kept != fields_.end() ? intents(fight, state, kept->second) : intents(fight, state);
}

} // namespace creel
