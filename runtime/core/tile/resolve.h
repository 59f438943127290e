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
    /// The beats are counted outside the state, so only a forbidden ground gives `escaped`.
    Ending ending = Ending::none;
    /// The one that it ended on, as that was shown during the beat.
    std::uint8_t ground = 0;
    /// Whether the fish's move was stopped.
    bool rammed = false;
    /// The way that a flow then took it.
    Step carried = Step::stay;

    bool is_lost() const { return ending != Ending::none && ending != Ending::landed; }
};

/// One whole beat: the action, the fish's move, what its tile does, and what then changes.
///
/// The solver relies on two things, which a test holds it to. Stamina bears on the rest of the new state only
/// through the phase. And the new stamina is that of `stamina_after`.
Beat resolve(const FightSetup& fight, const FightState& state, Step intent, const Action& action);

/// After a beat which begins with this stamina and these switches on, and ends on this ground.
int stamina_after(const FightSetup& fight, int stamina, SwitchMask mask, std::uint8_t ground);

/// Whether a beat keeps a catch perfect.
bool is_flawless(const FightSetup& fight, const FightState& before, const Beat& beat);

/// The stamina that a beat which ends on this ground takes. It is negative where the fish recovers.
int stamina_cost(const FightSetup& fight, const FittedTemper& temper, std::uint8_t ground);

/// What a beat which ends on this ground adds to the snag meter. It is negative where the meter falls.
int snag_gain(const FightSetup& fight, std::uint8_t ground);

} // namespace creel
