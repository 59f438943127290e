#pragma once

#include "runtime/core/ending.h"
#include "runtime/core/tile/action.h"

namespace creel {

/// The middle of a beat: the angler has acted, and the fish has not yet moved.
struct MidBeat {
    FightState state;
    Step intent = Step::stay;
    /// Whether the beat ends at once.
    bool hastened = false;
    /// Whether the fish was immune to the yank, or to a part of it.
    bool shrugged = false;
};

/// The action must be allowed.
MidBeat act(const FightSetup& fight, const FightState& state, Step intent, const Action& action);

/// The step of a yank of any kind but a combo, for a fish on this cell.
Step yank_step(const Board& board, Cell cell, Yank kind);

struct Beat {
    /// Whole, even when the beat ends the fight.
    FightState state;
    /// Never `escaped`: the beats are counted outside the state.
    Ending ending = Ending::none;
};

/// One whole beat: the action, the fish's move, and what its tile does.
///
/// The solver relies on two things, which a test holds it to. Stamina bears on the rest of the new state only
/// through the temper. And the new stamina depends only on the old one and on the ground where the beat ends.
Beat resolve(const FightSetup& fight, const FightState& state, Step intent, const Action& action);

/// The stamina that a beat which ends on this ground takes. It is negative where the fish recovers.
int stamina_cost(const FightSetup& fight, const FittedTemper& temper, std::uint8_t ground);

/// What a beat which ends on this ground adds to the snag meter. It is negative where the meter falls.
int snag_gain(const FightSetup& fight, std::uint8_t ground);

} // namespace creel
