#include "runtime/replay/plain_text.h"

#include "content/model/support/symbols.h"

#include <algorithm>

namespace creel {
namespace {

bool is_white_space(char32_t letter) {
    constexpr std::u32string_view spaces = U"\t\n\v\f\r \u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000";
    return spaces.find(letter) != std::u32string_view::npos || (letter >= 0x2000 && letter <= 0x200A);
}

std::u32string with_single_spaces(const std::u32string& letters) {
    std::u32string line;
    for (const auto letter : letters) {
        if (!is_white_space(letter)) {
            line += letter;
        } else if (!line.empty() && line.back() != U' ') {
            line += U' ';
        }
    }
    return line.substr(0, line.find_last_not_of(U' ') + 1);
}

} // namespace

bool steers_text(char32_t letter) {
    // The first and the last of each run of Unicode's controls, format characters and line separators. The
    // two joiners are left out, since Persian, Indic scripts and emoji are spelt with them.
    constexpr std::pair<char32_t, char32_t> runs[]{
        {0, 0x1F},          {0x7F, 0x9F},       {0xAD, 0xAD},       {0x600, 0x605},     {0x61C, 0x61C},
        {0x6DD, 0x6DD},     {0x70F, 0x70F},     {0x890, 0x891},     {0x8E2, 0x8E2},     {0x180E, 0x180E},
        {0x200B, 0x200B},   {0x200E, 0x200F},   {0x2028, 0x202E},   {0x2060, 0x2064},   {0x2066, 0x206F},
        {0xFDD0, 0xFDEF},   {0xFEFF, 0xFEFF},   {0xFFF9, 0xFFFB},   {0x110BD, 0x110BD}, {0x110CD, 0x110CD},
        {0x13430, 0x1343F}, {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0001, 0xE0001}, {0xE0020, 0xE007F}};
    const bool ends_a_plane = (letter & 0xFFFEU) == 0xFFFEU;
    return ends_a_plane || std::ranges::any_of(runs, [letter](const auto& run) {
               return letter >= run.first && letter <= run.second;
           });
}

std::string plain_line(const std::string& text) {
    constexpr std::size_t longest = 200;
    auto letters = with_single_spaces(symbols_of(text)).substr(0, longest);
    std::erase_if(letters, steers_text);
    return to_utf8(letters);
}

tl::expected<std::string, Message> plain_name(const std::string& typed, bool (*is_mark)(char32_t)) {
    const auto letters = symbols_of(typed);
    if (std::ranges::any_of(letters, steers_text)) {
        return tl::unexpected(
            Message(phrase("A name cannot hold line breaks, or control or direction characters.")));
    }
    const auto name = with_single_spaces(letters);
    if (name.size() > longest_guest_name) {
        return tl::unexpected(
            Message(phrase("A name may have at most %1 characters."), {longest_guest_name}));
    }
    const auto is_visible = [is_mark](char32_t letter) {
        // Hangul fillers and the empty Braille cell count as letters and symbols, but draw nothing.
        constexpr std::u32string_view blanks = U" \u115F\u1160\u3164\uFFA0\u2800\u200C\u200D";
        return blanks.find(letter) == std::u32string_view::npos && (is_mark == nullptr || !is_mark(letter));
    };
    if (!name.empty() && std::ranges::none_of(name, is_visible)) {
        return tl::unexpected(Message(phrase("A name needs a character that can be seen.")));
    }
    return to_utf8(name);
}

} // namespace creel
