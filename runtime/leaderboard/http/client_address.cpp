#include "runtime/leaderboard/http/client_address.h"

#include <QUrl>

#include <algorithm>

namespace creel::leaderboard {
namespace {

/// A socket that listens on IPv6 shows an IPv4 client as `::ffff:192.0.2.1`.
QHostAddress unmapped(const QHostAddress& address) {
    bool is_v4 = false;
    const auto v4 = address.toIPv4Address(&is_v4);
    if (is_v4 || address.isNull()) {
        return is_v4 ? QHostAddress(v4) : address;
    }
    // This drops a scope, which is free text.
    return QHostAddress(address.toIPv6Address());
}

/// Some proxies add the client's port.
QHostAddress forwarded_address(const QString& hop) {
    const QHostAddress bare(hop);
    return unmapped(bare.isNull() ? QHostAddress(QUrl("//" + hop).host()) : bare);
}

} // namespace

bool TrustedProxies::add(const QString& range) {
    // Qt would read `10.1` as a whole /16.
    const auto parsed = QHostAddress::parseSubnet(range);
    if (parsed.first.isNull() || (!range.contains(':') && (range.count('.') != 3 || range.endsWith('.')))) {
        return false;
    }
    ranges_.push_back(parsed);
    return true;
}

bool TrustedProxies::has(const QHostAddress& address) const {
    return std::ranges::any_of(
        ranges_, [plain = unmapped(address)](const auto& range) { return plain.isInSubnet(range); });
}

QHostAddress TrustedProxies::client_of(const QHostAddress& peer, const QByteArray& forwarded_for) const {
    auto client = unmapped(peer);
    for (auto rest = forwarded_for; !rest.isEmpty() && has(client);) {
        const auto comma = rest.lastIndexOf(',');
        const auto hop = forwarded_address(QString::fromLatin1(rest.mid(comma + 1).trimmed()));
        if (hop.isNull()) {
            break;
        }
        client = hop;
        rest.truncate(std::max<qsizetype>(comma, 0));
    }
    return client;
}

std::string network_of(const QHostAddress& client) {
    if (client.protocol() != QAbstractSocket::IPv6Protocol) {
        return client.toString().toStdString();
    }
    auto bytes = client.toIPv6Address();
    std::ranges::fill(std::begin(bytes.c) + 8, std::end(bytes.c), 0);
    return QHostAddress(bytes).toString().toStdString();
}

} // namespace creel::leaderboard
