#include "runtime/live/pairing.h"

#include "content/model/support/sha256.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QUrl>

namespace creel {
namespace {

/// Compared as digests, so that the time of a refusal tells nothing of the code.
std::string code_digest(const QString& code) {
    return sha256(code.toUpper()
                      .remove(' ')
                      .remove('-')
                      .replace('O', '0')
                      .replace('I', '1')
                      .replace('L', '1')
                      .toStdString());
}

} // namespace

QString new_pairing_code() {
    const QString alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    QString code;
    while (code.size() < 8) {
        code += alphabet[QRandomGenerator::system()->bounded(alphabet.size())];
    }
    return code.insert(4, '-');
}

bool same_pairing_code(const QString& first, const QString& second) {
    return code_digest(first) == code_digest(second);
}

std::optional<QHostAddress> network_address() {
    std::optional<QHostAddress> found;
    for (const auto& card : QNetworkInterface::allInterfaces()) {
        // A bridge for containers and a VPN have addresses too, which a phone cannot reach.
        const bool is_likely =
            card.flags().testFlags(QNetworkInterface::IsRunning | QNetworkInterface::CanBroadcast);
        for (const auto& entry : card.addressEntries()) {
            if (auto address = entry.ip();
                address.isGlobal() && address.protocol() == QAbstractSocket::IPv4Protocol) {
                if (is_likely) {
                    return address;
                }
                found = found.value_or(address);
            }
        }
    }
    return found;
}

std::optional<LiveAddress> LiveAddress::parse(const QString& text) {
    QUrl url;
    url.setAuthority(text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty() || url.port() == 0) {
        return std::nullopt;
    }
    return LiveAddress{url.host(), static_cast<quint16>(url.port(usual_live_port))};
}

QString LiveAddress::text() const {
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

} // namespace creel
