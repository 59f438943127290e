#pragma once

#include "runtime/analysis/design/brief.h"

namespace creel {

/// A small edit after which a boss meets its brief.
struct Suggestion {
    /// A change of the map gives the boss a map of its own.
    Edit edit;
    /// "paint [2, 1] with Rock and move the start to [3, 2]".
    Message words;
    std::size_t changes = 0;
    /// The cells that it repaints, or moves a marker to.
    std::vector<Cell> cells;
    Judgement judgement;
    double with_slips = 0;
};

/// Up to `count`: the smallest first, and among those the most forgiving. There may be none: the search
/// goes three changes deep, and not far in a large fight. The boss must be free of errors in use. None if it
/// was cancelled.
std::optional<std::vector<Suggestion>> suggest(const Snapshot& content, const RecordPtr& boss,
                                               std::size_t count, const Progress& progress = {});

} // namespace creel
