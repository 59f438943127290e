#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace creel {

std::array<std::uint8_t, 32> sha256_digest(std::string_view bytes);

/// In lower-case hexadecimal.
std::string sha256(std::string_view bytes);

} // namespace creel
