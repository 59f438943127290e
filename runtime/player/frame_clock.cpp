#include "runtime/player/frame_clock.h"

#include "runtime/session/session.h"

namespace creel {

void FrameClock::set_running(bool running) {
    if (running && state() != Running) {
        since_frame_.invalidate();
        start();
    } else if (!running) {
        stop();
    }
}

void FrameClock::updateCurrentTime(int /*milliseconds*/) {
    const bool is_first = !since_frame_.isValid();
    const auto seconds = is_first ? 0 : static_cast<double>(since_frame_.nsecsElapsed()) / 1e9;
    since_frame_.start();
    if (!is_first) {
        on_frame_(std::min(seconds, longest_frame_seconds));
    }
}

} // namespace creel
