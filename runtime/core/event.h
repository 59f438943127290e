#pragma once

#include <cstdint>
#include <vector>

namespace creel {

/// One line of the move log.
struct Event {
    enum class Type : std::uint8_t {
        spawn,
        /// With a fish, or with a wall when there is none. `value` is 1 if it began a stun.
        collision,
        near_miss,
        /// The descending hook left a fish behind untouched.
        dodge,
        hooked,
        /// `value` is the new DivePhase.
        phase,
        /// `value` is the final score.
        score,
        /// A fish took the bait. `value` is its position in the candidates.
        bite,

        // Of a tile fight: `fish` is a position in the cast's hooked fish, and `x` and `depth` are its cell.

        /// It begins. `value` is the full stamina.
        fight,
        /// A beat begins. `value` is the Step.
        intent,
        /// `value` is the Action's code.
        action,
        /// The fish was immune to that action, or to a part of it.
        shrug,
        /// A beat ends. `value` is the change in stamina.
        beat,
        /// `value` is what the snag meter gained.
        snag,
        /// Another phase holds. `value` is a position in the fight's phases.
        temper,
        /// `value` is the Ending.
        ending,

        /// A step of a dice or range cast is shown. `value` counts from 0, and `x` is the total of its roll.
        roll,
        // Of a duel: `fish` is a position in the cast's hooked fish.
        /// The fish is sighted. `value` is its health.
        duel,
        /// `value` is a position in the duel's events, `x` the total of its roll and `depth` its damage.
        duel_event,
        /// `value` is the Ending.
        duel_ending,

        // Of a tile fight too. Checksums hold these numbers, so new types come last.

        /// A flow carried the fish here. `value` is the Step.
        flow,
        /// The cell wore. `value` is the ground that it showed.
        wear,
        /// `value` is a position in the fight's switches.
        switch_on,
        switch_off,
    };
    static constexpr int no_fish = -1;

    Type type = Type::spawn;
    int tick = 0;
    /// A position in the dive's swimmers.
    int fish = no_fish;
    /// Where the hook was; for a spawn, where the fish was.
    std::int64_t x = 0;
    std::int64_t depth = 0;
    std::int64_t value = 0;

    bool operator==(const Event&) const = default;
};

using MoveLog = std::vector<Event>;

} // namespace creel
