#pragma once

#include <QHostAddress>
#include <QString>

#include <optional>

namespace creel {

inline constexpr int live_link_version = 1;
inline constexpr quint16 usual_live_port = 7461;

/// Such as `7KQ2-M9XD`, from the system's secure generator.
QString new_pairing_code();

/// Ignores case, spaces, dashes, and the difference between letters and the digits that they resemble.
bool same_pairing_code(const QString& first, const QString& second);

/// What other machines of the local network know this one as, if it is on one.
std::optional<QHostAddress> network_address();

struct LiveAddress {
    QString host;
    quint16 port = usual_live_port;

    /// `HOST:PORT`, `[::1]:PORT`, or a host alone.
    static std::optional<LiveAddress> parse(const QString& text);
    QString text() const;
};

} // namespace creel
