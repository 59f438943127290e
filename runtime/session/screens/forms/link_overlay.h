#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// How a game stands with an editor on the live link.
struct LinkStatus {
    Message words;
    bool is_linked = false;
    /// Whether there is a game yet.
    bool has_content = false;
    /// Null unless a pairing code is wanted.
    std::function<void(const std::string&)> pair;
};

/// Asks for the live link's pairing code, and shows its news.
class LinkOverlay {
public:
    void set_status(LinkStatus status);
    /// For a moment.
    void announce(Message news);
    bool is_announcing() const { return seconds_left_ > 0; }
    void advance(double seconds) { seconds_left_ -= seconds; }

    /// None without a link.
    Element build(const Context& context);

private:
    std::optional<LinkStatus> status_;
    std::string code_;
    /// Until then a code that was refused is selected, and typing replaces it.
    bool is_touched_ = false;
    Message news_;
    double seconds_left_ = 0;
};

} // namespace creel
