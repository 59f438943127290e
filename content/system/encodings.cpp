#include "content/system/encodings.h"

#include <iconv.h>

#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <locale>
#include <memory>

namespace creel::system {
namespace {

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

/// Null for a name that iconv lacks.
Converter converter_from(const std::string& encoding) {
    // To iconv, a name without a letter or a digit is the locale's encoding, and `//IGNORE` drops letters.
    const bool is_name = !encoding.empty() && std::isalnum(encoding.front(), std::locale::classic()) &&
                         encoding.find('/') == std::string::npos;
    auto* opened = is_name ? iconv_open("UTF-8", encoding.c_str()) : nullptr;
    return {std::bit_cast<std::intptr_t>(opened) != -1 ? opened : nullptr, iconv_close};
}

} // namespace

std::optional<ConvertedText> to_utf8(std::string_view bytes, const std::string& encoding, std::size_t limit) {
    const auto converter = converter_from(encoding);
    if (!converter) {
        return std::nullopt;
    }
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): iconv only reads through it.
    auto* next = const_cast<char*>(bytes.data());
    auto left = bytes.size();
    std::array<char, 1U << 16U> step{};
    ConvertedText converted;
    for (bool is_last = false; !is_last && converted.is_whole && converted.text.size() <= limit;) {
        // Some encodings hold a letter back for an accent, until a call with no input.
        is_last = left == 0;
        auto* end = step.data();
        auto room = step.size();
        converted.is_whole = iconv(converter.get(), is_last ? nullptr : &next, &left, &end, &room) !=
                                 static_cast<std::size_t>(-1) ||
                             errno == E2BIG;
        converted.text.append(step.data(), end);
    }
    return converted;
}

} // namespace creel::system
