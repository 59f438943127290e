#pragma once

#include <QHostAddress>

#include <optional>
#include <string>
#include <vector>

namespace creel::leaderboard {

/// The proxies whose word on a client is believed.
class TrustedProxies {
public:
    /// Takes an address or a range, such as `10.0.0.0/8`. False if it is neither.
    bool add(const QString& range);
    bool has(const QHostAddress& address) const;

    /// Each proxy appends the address that it saw to `X-Forwarded-For`, and the client may have written the
    /// rest. So this reads from the right, and stops at the first address that is no trusted proxy.
    QHostAddress client_of(const QHostAddress& peer, const QByteArray& forwarded_for) const;

private:
    std::vector<std::pair<QHostAddress, int>> ranges_;
};

/// What shares one rate limit: an IPv4 address, or the /64 of an IPv6 one, since a household has all of that.
std::string network_of(const QHostAddress& client);

} // namespace creel::leaderboard
