#include "content/model/support/symbols.h"

#include <bit>

namespace creel {

std::u32string symbols_of(std::string_view text) {
    std::u32string symbols;
    symbols.reserve(text.size());
    for (const char unit : text) {
        const auto byte = static_cast<unsigned char>(unit);
        const auto marks = static_cast<unsigned>(std::countl_one(byte));
        const char32_t bits = byte & (0x7FU >> marks);
        if (marks == 1 && !symbols.empty()) {
            symbols.back() = (symbols.back() << 6U) | bits;
        } else {
            symbols.push_back(bits);
        }
    }
    return symbols;
}

std::string to_utf8(std::u32string_view symbols) {
    std::string text;
    text.reserve(symbols.size());
    for (const auto symbol : symbols) {
        unsigned following = 0;
        for (const char32_t first_of_length : {0x80U, 0x800U, 0x10000U}) {
            following += symbol >= first_of_length ? 1 : 0;
        }
        const auto marks = following == 0 ? 0U : 0xFF80U >> following;
        text.push_back(static_cast<char>(marks | (symbol >> (6 * following))));
        for (; following > 0; --following) {
            text.push_back(static_cast<char>(0x80U | ((symbol >> (6 * (following - 1))) & 0x3FU)));
        }
    }
    return text;
}

} // namespace creel
