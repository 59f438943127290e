#pragma once

#include "runtime/core/playthrough.h"

namespace creel {

struct RunStats {
    Decimal depth_reached_ft;
    /// Every touch of a fish or a wall on the way down, whether or not it began a stun.
    int collisions = 0;
    int stuns = 0;
    int near_misses = 0;
    /// The most fish passed in a row without a collision.
    int best_dodge_streak = 0;
    int dodge_streak = 0;
    int fish_caught = 0;
    /// Of equals, the first caught.
    std::optional<Catch> heaviest;
    std::optional<Catch> rarest;
    int descent_ms = 0;
    int retract_ms = 0;
    int key_inputs = 0;
    int pointer_inputs = 0;
    int dpad_inputs = 0;

    bool operator==(const RunStats&) const = default;
};

/// Read off the move log and the recording, so they hold for an unfinished run too.
RunStats run_stats(const Playthrough& run);

} // namespace creel
