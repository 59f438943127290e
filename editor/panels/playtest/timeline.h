#pragma once

#include "runtime/core/playthrough.h"

#include <QString>

namespace creel {

/// One thing that happened in a cast, for a tester to read and to go back to.
struct TimelineEntry {
    /// Of the recording, just after it.
    int position = 0;
    int tick = 0;
    /// Its event's place in the move log.
    std::size_t event = 0;
    QString words;
    /// Stepping stops here: at each beat, turn or touch.
    bool is_stop = true;
};

std::vector<TimelineEntry> timeline_of(const Snapshot& content, const Playthrough& whole);

} // namespace creel
