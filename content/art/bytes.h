#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace creel {

inline std::span<const unsigned char> bytes_in(std::string_view text) {
    const void* start = text.data();
    return {static_cast<const unsigned char*>(start), text.size()};
}

/// A whole number with its lowest byte first.
inline std::uint64_t little_endian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (auto byte = bytes.size(); byte > 0; --byte) {
        number = (number << 8U) | static_cast<unsigned char>(bytes[byte - 1]);
    }
    return number;
}

inline std::uint64_t big_endian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes) {
        number = (number << 8U) | static_cast<unsigned char>(byte);
    }
    return number;
}

} // namespace creel
