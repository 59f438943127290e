#pragma once

#include <string>
#include <string_view>

namespace creel {

/// The characters of valid UTF-8, which is all that a record holds. A map's cell is one of them.
std::u32string symbols_of(std::string_view text);
std::string to_utf8(std::u32string_view symbols);
inline std::string to_utf8(char32_t symbol) {
    return to_utf8({&symbol, 1});
}

} // namespace creel
