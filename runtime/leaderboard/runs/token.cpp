#include "runtime/leaderboard/runs/token.h"

#include <QList>
#include <QMessageAuthenticationCode>

#include <fmt/format.h>

namespace creel::leaderboard {
namespace {

std::string with_signature(const std::string& fields, const std::string& key) {
    const auto code = QMessageAuthenticationCode::hash(
        QByteArray::fromStdString(fields), QByteArray::fromStdString(key), QCryptographicHash::Sha256);
    return fields + '.' +
           code.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals).toStdString();
}

/// It takes as long wherever they differ.
bool is_same_secret(std::string_view first, std::string_view second) {
    if (first.size() != second.size()) {
        return false;
    }
    unsigned difference = 0;
    for (std::size_t at = 0; at < first.size(); ++at) {
        difference |= static_cast<unsigned char>(first[at] ^ second[at]);
    }
    return difference == 0;
}

} // namespace

std::string signed_text(const Token& token, const std::string& key) {
    return with_signature(fmt::format("1.{}.{}.{}.{}.{}.{}.{}", token.guest_key, token.pack_hash,
                                      token.rules_version, token.spot, token.seed, token.started_ms,
                                      token.expires_ms),
                          key);
}

std::optional<Token> verified_token(const std::string& text, const std::string& key) {
    const auto fields = text.substr(0, text.rfind('.'));
    if (!is_same_secret(text, with_signature(fields, key))) {
        return std::nullopt;
    }
    const auto parts = QByteArray::fromStdString(fields).split('.');
    if (parts.size() != 8 || parts[0] != "1") {
        return std::nullopt;
    }
    return Token{parts[1].toStdString(), parts[2].toStdString(), parts[3].toInt(),     parts[4].toStdString(),
                 parts[5].toUInt(),      parts[6].toLongLong(),  parts[7].toLongLong()};
}

} // namespace creel::leaderboard
