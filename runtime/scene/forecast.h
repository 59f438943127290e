#pragma once

#include "runtime/core/tile/fight_progress.h"

namespace creel {

/// How the beat under way would go, by the core's own rules.
struct Forecast {
    Action action;
    /// Whether the action is only being thought about. Otherwise it is the one that was taken, or waiting.
    bool is_considered = false;
    MidBeat acted;
    Beat beat;

    /// None between beats. An action that is not allowed now is passed over.
    static std::optional<Forecast> of(const FightSetup& fight, const FightProgress& fight_progress,
                                      const std::optional<Action>& considered);

    /// Where the fish's own move ends, before any flow.
    Cell swum_to() const { return beat.state.cell - offset_of(beat.carried); }
};

} // namespace creel
