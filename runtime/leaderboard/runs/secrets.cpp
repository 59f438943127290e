#include "runtime/leaderboard/runs/secrets.h"

#include "content/model/support/sha256.h"
#include "content/system/process.h"

#include <QByteArray>

#include <array>
#include <bit>

namespace creel::leaderboard {
namespace {

constexpr std::string_view cookie_prefix = "creel_guest=";
constexpr std::size_t secret_bytes = 32;

template <std::size_t Size>
std::array<char, Size> secure_bytes() {
    std::array<char, Size> bytes{};
    system::fill_with_random(bytes);
    return bytes;
}

} // namespace

std::string new_secret() {
    const auto bytes = secure_bytes<secret_bytes>();
    return QByteArray(bytes.data(), std::ssize(bytes)).toHex().toStdString();
}

std::uint32_t new_seed() {
    return std::bit_cast<std::uint32_t>(secure_bytes<sizeof(std::uint32_t)>());
}

std::string guest_cookie_in(std::string_view header) {
    // Repeated headers are joined with commas.
    constexpr std::string_view separators = "; ,";
    while (!header.empty()) {
        const auto pair = header.substr(0, header.find_first_of(separators));
        if (pair.starts_with(cookie_prefix) && pair.size() == cookie_prefix.size() + (2 * secret_bytes)) {
            return std::string(pair.substr(cookie_prefix.size()));
        }
        header.remove_prefix(std::min(pair.size() + 1, header.size()));
    }
    return {};
}

std::string guest_cookie_header(const std::string& cookie, bool is_https) {
    // 400 days is the most that browsers keep one. Each start renews it.
    return std::string(cookie_prefix) + cookie + "; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax" +
           (is_https ? "; Secure" : "");
}

std::string guest_key(const std::string& cookie) {
    return cookie.empty() ? std::string() : sha256(cookie).substr(0, secret_bytes);
}

} // namespace creel::leaderboard
