#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace creel {

/// Bytes that are read a part at a time, so that a large file need not be in memory to be refused.
struct ByteSource {
    std::uint64_t size = 0;
    /// It gives fewer bytes at the end, or if reading fails.
    std::function<std::string(std::uint64_t offset, std::size_t length)> read;

    /// The bytes must outlive it.
    static ByteSource of(std::string_view bytes) {
        return {bytes.size(), [bytes](std::uint64_t offset, std::size_t length) {
                    const auto start = std::min<std::uint64_t>(offset, bytes.size());
                    return std::string(bytes.substr(static_cast<std::size_t>(start), length));
                }};
    }
};

} // namespace creel
