#include "content/pack/zip_format.h"

#include <algorithm>
#include <array>
#include <bit>

namespace creel::zip_format {
namespace {

/// The first is the usual table. Each later one is for a byte that lies one further from the end of a step.
constexpr auto crc_tables = [] {
    std::array<std::array<std::uint32_t, 256>, 8> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        auto crc = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit) {
                crc = (crc >> 1U) ^ (crc % 2 != 0 ? 0xEDB88320 : 0);
            }
            table[byte] = crc;
        }
    }
    return tables;
}();

bool is_utf8(std::string_view text) {
    int awaited = 0;
    for (const auto byte : text) {
        const auto ones = std::countl_one(static_cast<std::uint8_t>(byte));
        if ((ones == 1) != (awaited > 0) || ones > 4) {
            return false;
        }
        awaited = std::max(awaited, std::max(ones, 1)) - 1;
    }
    return awaited == 0;
}

/// It is at least 0x80.
std::string in_utf8(char16_t letter) {
    const auto tail = [letter](unsigned shift) {
        return static_cast<char>(0x80U | ((letter >> shift) % 64U));
    };
    return letter < 0x800 ? std::string{static_cast<char>(0xC0U | (letter >> 6U)), tail(0)}
                          : std::string{static_cast<char>(0xE0U | (letter >> 12U)), tail(6), tail(0)};
}

} // namespace

std::uint32_t crc_of(std::string_view bytes) {
    std::uint32_t crc = UINT32_MAX;
    for (; bytes.size() >= crc_tables.size(); bytes.remove_prefix(crc_tables.size())) {
        std::uint32_t next = 0;
#pragma GCC unroll 8
        for (std::size_t at = 0; at < crc_tables.size(); ++at) {
            next ^=
                crc_tables[crc_tables.size() - 1 - at][(static_cast<std::uint8_t>(bytes[at]) ^ crc) % 256];
            crc >>= 8U;
        }
        crc = next;
    }
    for (const auto byte : bytes) {
        crc = (crc >> 8U) ^ crc_tables[0][(static_cast<std::uint8_t>(byte) ^ crc) % 256];
    }
    return ~crc;
}

std::string name_in_utf8(std::string_view name) {
    if (is_utf8(name)) {
        return std::string(name);
    }
    constexpr std::u16string_view upper_half = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
                                               u"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                               u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
    static_assert(upper_half.size() == 128);
    std::string text;
    for (const auto letter : name) {
        const auto byte = static_cast<std::uint8_t>(letter);
        text += byte < 128 ? std::string(1, letter) : in_utf8(upper_half[byte - 128U]);
    }
    return text;
}

} // namespace creel::zip_format
