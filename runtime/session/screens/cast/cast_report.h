#pragma once

#include "runtime/session/play/game.h"
#include "runtime/session/screens/elements.h"

namespace creel {

/// What the result screen says of a finished cast.
struct CastReport {
    /// The score or, at the lake, what the cast was worth.
    std::int64_t figure = 0;
    /// What the figure counts. Empty if it is not worth showing.
    std::string figure_label;
    std::string verdict;
    /// How the score was made up.
    std::string sum;
    /// Why a fish was lost, or why there was none. Empty if all went well.
    std::string reason;
    std::vector<Stat> stats;

    static CastReport of(const Translation& tr, const Game& game);
};

} // namespace creel
