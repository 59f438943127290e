#pragma once

#include "runtime/analysis/mindless/reply_table.h"

namespace creel {

/// Keys that are pressed without looking. An action that is not allowed in its beat is a wait.
struct Routine {
    Action first;
    Action second;
    /// What follows those two, over and over. With none, they alternate.
    std::optional<Action> repeated;

    /// Beats count from 0.
    const Action& in_beat(int beat) const {
        return beat >= 2 && repeated ? *repeated : beat % 2 == 0 ? first : second;
    }
};

struct BestRoutine {
    Routine routine;
    double chance = 0;
};

/// Of equals, the simplest. None if it was cancelled.
std::optional<BestRoutine> best_routine(ReplyTable& table, const Progress& progress);

} // namespace creel
