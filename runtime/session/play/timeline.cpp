#include "runtime/session/play/timeline.h"

#include <algorithm>
#include <limits>

namespace creel {

tl::expected<void, Message> Timeline::replay(const Playthrough& earlier, Playthrough& fresh) {
    if (!played_) {
        played_ = earlier.recording();
        played_log_ = earlier.log();
        // A cast that was played out is played out again, however long it now takes.
        played_->ticks = earlier.cast().finished ? std::numeric_limits<int>::max() : played_->ticks;
    }
    auto followed = fresh.follow(cursor_ ? played_->until(*cursor_) : *played_);
    const auto& log = fresh.log();
    const auto [now, then] = std::ranges::mismatch(log, played_log_);
    const bool differs = now != log.end() || (!cursor_ && then != played_log_.end());
    first_difference_ = differs ? std::optional(static_cast<std::size_t>(now - log.begin())) : std::nullopt;
    return followed;
}

Playthrough Timeline::whole(const Playthrough& shown) const {
    if (!played_ || !cursor_) {
        return shown;
    }
    Playthrough all(shown.plan(), shown.recording().seed);
    std::ignore = all.follow(*played_);
    return all;
}

void Timeline::forget() {
    played_.reset();
    cursor_.reset();
    first_difference_.reset();
}

} // namespace creel
