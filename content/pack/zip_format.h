#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// What the reader and the writer both know of PKWARE's APPNOTE.TXT.
namespace creel::zip_format {

// What each sort of header begins with.
inline constexpr std::string_view entry_mark = "PK\3\4";
inline constexpr std::string_view listing_mark = "PK\1\2";
inline constexpr std::string_view end_mark = "PK\5\6";
inline constexpr std::string_view end_64_mark = "PK\6\6";
inline constexpr std::string_view locator_mark = "PK\6\7";

inline constexpr std::uint16_t stored = 0;
inline constexpr std::uint16_t deflated = 8;

inline constexpr std::uint16_t encrypted_flag = 1;
inline constexpr std::uint16_t late_sizes_flag = 1U << 3U;
inline constexpr std::uint16_t utf8_flag = 1U << 11U;

std::uint32_t crc_of(std::string_view bytes);

/// A name as it is if it is UTF-8, and otherwise as IBM's code page 437 has it.
std::string name_in_utf8(std::string_view name);

} // namespace creel::zip_format
