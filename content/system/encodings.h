#pragma once

#include <optional>
#include <string>

namespace creel::system {

struct ConvertedText {
    std::string text;
    /// False if it stopped at bytes that are no text.
    bool is_whole = true;
};

/// None for an encoding that the system lacks. It stops once the text is past `limit`.
std::optional<ConvertedText> to_utf8(std::string_view bytes, const std::string& encoding, std::size_t limit);

} // namespace creel::system
