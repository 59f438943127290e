#pragma once

#include "content/model/decimal.h"

#include <cstddef>

namespace creel::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t records = 200'000;
inline constexpr std::size_t record_bytes = 4 * mebibyte;
inline constexpr std::size_t nesting = 32;
inline constexpr std::size_t pack_bytes = 1024 * mebibyte;
inline constexpr std::size_t id_length = 64;
/// One hopeless file must not bury the findings of the others.
inline constexpr std::size_t findings_per_record = 100;
inline constexpr Decimal depth_ft = 40'000_dec;

} // namespace creel::limits
