#include "content/model/support/base64.h"

#include <array>
#include <cstdint>

namespace creel {
namespace {

constexpr std::string_view base64_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// For each byte, one more than its value as a letter, or 0.
constexpr auto base64_ranks = [] {
    std::array<std::uint8_t, 256> ranks{};
    for (std::uint8_t rank = 0; const auto letter : base64_letters) {
        ranks[static_cast<std::uint8_t>(letter)] = ++rank;
    }
    return ranks;
}();

} // namespace

std::string to_base64(std::string_view bytes) {
    const auto length = (bytes.size() + 2) / 3 * 4;
    std::string text;
    text.reserve(length);
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const auto byte : bytes) {
        bits = (bits << 8U) | static_cast<std::uint8_t>(byte);
        for (held += 8; held >= 6; held -= 6) {
            text += base64_letters[(bits >> (held - 6)) % 64];
        }
    }
    if (held > 0) {
        text += base64_letters[(bits << (6 - held)) % 64];
    }
    text.resize(length, '=');
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    if (text.size() % 4 == 0 && text.ends_with('=')) {
        text.remove_suffix(text.ends_with("==") ? 2 : 1);
    }
    std::string bytes;
    bytes.reserve((text.size() / 4 * 3) + 2);
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const auto letter : text) {
        const auto rank = base64_ranks[static_cast<std::uint8_t>(letter)];
        if (rank == 0) {
            return std::nullopt;
        }
        bits = (bits << 6U) | (rank - 1U);
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

} // namespace creel
