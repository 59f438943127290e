#pragma once

#include "content/model/findings/message.h"

#include <tl/expected.hpp>

// What a leaderboard and its players agree on about each other's texts. All of it is valid UTF-8.

namespace creel {

/// In code points.
inline constexpr std::size_t longest_guest_name = 24;

/// Whether it could break a line, reorder the text around it, or hide some.
bool steers_text(char32_t letter);

/// On one short line, and without characters that steer text.
std::string plain_line(const std::string& text);

/// The name with single spaces and none around it, or why it cannot be one. An empty name stays empty, and
/// means that none was given. `is_mark` says which characters only decorate another.
tl::expected<std::string, Message> plain_name(const std::string& typed, bool (*is_mark)(char32_t) = nullptr);

} // namespace creel
