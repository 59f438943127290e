#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace creel::leaderboard {

/// Leave for one guest to submit one run.
struct Token {
    std::string guest_key;
    std::string pack_hash;
    int rules_version = 0;
    std::string spot;
    std::uint32_t seed = 0;
    /// No two tokens of a guest have the same.
    std::int64_t started_ms = 0;
    std::int64_t expires_ms = 0;
};

/// Its fields and their HMAC-SHA-256.
std::string signed_text(const Token& token, const std::string& key);
/// None unless the text is just what `signed_text` gave with that key.
std::optional<Token> verified_token(const std::string& text, const std::string& key);

} // namespace creel::leaderboard
