#pragma once

#include "content/model/findings/message.h"

#include <QUrl>

#include <optional>

namespace creel {

struct LeaderboardAddress {
    /// It ends in a slash, and is the same for every spelling of the address.
    QUrl root;
    /// If the address was a run's.
    std::optional<std::int64_t> run_id;
};

/// Takes `host:port`, a URL with any path prefix, and a link to the server's `/leaders` or to one of its
/// runs.
tl::expected<LeaderboardAddress, Message> leaderboard_address(const QString& typed);

} // namespace creel
