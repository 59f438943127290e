#pragma once

#include "content/model/findings/message.h"

namespace creel {

/// In code points.
inline constexpr int longest_guest_name = 24;

/// The name as a leaderboard shows it: composed, with single spaces and none around it. Or why it cannot be
/// one. An empty name stays empty, and means that none was given.
tl::expected<std::string, Message> guest_name(const std::string& typed);

} // namespace creel
