#pragma once

namespace creel {

/// Keeps a player who is still tapping from tapping away what has only just come up.
class MashGuard {
public:
    void advance(double seconds) { quiet_seconds_ += seconds; }
    /// A result or an interlude has come up.
    void raise() { is_raised_ = quiet_seconds_ < pause_seconds; }

    /// For each key or press. `is_play` says whether it goes to a cast that is under way.
    bool lets_pass(bool is_play) {
        is_raised_ = is_raised_ && !is_play && quiet_seconds_ < pause_seconds;
        quiet_seconds_ = is_play || is_raised_ ? 0 : quiet_seconds_;
        return !is_raised_;
    }

private:
    static constexpr double pause_seconds = 0.55;

    double quiet_seconds_ = pause_seconds;
    bool is_raised_ = false;
};

} // namespace creel
