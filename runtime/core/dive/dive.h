#pragma once

#include "runtime/core/dive/column.h"
#include "runtime/core/event.h"
#include "runtime/core/input.h"

namespace creel {

enum class DivePhase : std::uint8_t { cast, descend, retract, surfaced };

/// What has passed between the hook and one fish in this phase.
enum class Encounter : std::uint8_t { none, near, missed, touched, hooked };

struct Dive {
    DivePhase phase = DivePhase::cast;
    int tick = 0;
    int phase_ticks = 0;
    std::int64_t x = 0;
    std::int64_t depth = 0;
    std::int64_t depth_reached = 0;
    int stun_ticks = 0;
    /// The last steer or aim.
    Input steering = Input::steer(0);
    bool at_wall = false;

    std::vector<Swimmer> swimmers;
    /// One for each swimmer.
    std::vector<Encounter> encounters;
    /// How many swimmers the descent has left behind.
    std::size_t passed = 0;
    /// Of the thickest swimmer.
    std::int64_t greatest_radius = 0;
    /// The first swimmer that the hook may be near.
    std::size_t nearby = 0;
    /// Positions in `swimmers`, in the order of catching.
    std::vector<std::size_t> hooked;

    bool operator==(const Dive&) const = default;
};

/// Fills the column, and logs each spawn.
Dive start_dive(const Column& column, Random random, MoveLog& log);

void tick_dive(const Column& column, Dive& dive, MoveLog& log);
/// So many ticks, or fewer if the hook surfaces. Gives how many passed.
int tick_dive(const Column& column, Dive& dive, MoveLog& log, int ticks);

/// What a depth multiplies the score by, as an exact fraction.
struct Bonus {
    std::int64_t numerator = 1;
    std::int64_t denominator = 1;

    /// Rounded half up.
    std::int64_t applied_to(std::int64_t points) const;
    /// Rounded down, for showing.
    Decimal factor() const { return {numerator * Decimal::one / denominator}; }
};

Bonus depth_bonus(const DiveRules& rules, std::int64_t depth);

} // namespace creel
