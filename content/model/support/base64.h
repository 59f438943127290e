#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace creel {

std::string to_base64(std::string_view bytes);

/// None if the text holds anything else. It may lack its padding.
std::optional<std::string> from_base64(std::string_view text);

} // namespace creel
