#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace creel::leaderboard {

/// From the system's secure generator: 256 bits, in hexadecimal.
std::string new_secret();
std::uint32_t new_seed();

/// The guest's cookie in a `Cookie` header, or nothing.
std::string guest_cookie_in(std::string_view header);
/// The value of a `Set-Cookie` header.
std::string guest_cookie_header(const std::string& cookie, bool is_https);
/// What the database and tokens know a guest by. It does not give the cookie away.
std::string guest_key(const std::string& cookie);

} // namespace creel::leaderboard
