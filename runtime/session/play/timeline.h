#pragma once

#include "runtime/core/playthrough.h"

namespace creel {

/// A cast as it was played, kept while edits and scrubbing play it again. One that cuts it short must not
/// lose the rest.
class Timeline {
public:
    /// From now on, it is played again only up to this position of its recording.
    void scrub(int position) { cursor_ = position; }
    /// Brings a fresh cast as far as the earlier one had come. It stops at an input that no longer fits.
    tl::expected<void, Message> replay(const Playthrough& earlier, Playthrough& fresh);
    /// The cast on screen, with what came after a scrub.
    Playthrough whole(const Playthrough& shown) const;
    /// The first event of the log that edits have changed, if any.
    std::optional<std::size_t> first_difference() const { return first_difference_; }
    /// The cast is played on from where it stands.
    void forget();

private:
    std::optional<Recording> played_;
    MoveLog played_log_;
    std::optional<int> cursor_;
    std::optional<std::size_t> first_difference_;
};

} // namespace creel
