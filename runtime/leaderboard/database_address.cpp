#include "runtime/leaderboard/database_address.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace creel::leaderboard {

tl::expected<DatabaseAddress, Message> DatabaseAddress::parse(const QString& text) {
    if (!text.startsWith("postgresql://") && !text.startsWith("postgres://")) {
        if (text.isEmpty() || text.contains("://") || text.contains("password=") ||
            text.startsWith("postgresql:") || text.startsWith("postgres:")) {
            return tl::unexpected(Message(
                phrase("The database must be a file, or a URL such as postgresql://USER@HOST/NAME.")));
        }
        return DatabaseAddress{.name = QFileInfo(text).absoluteFilePath()};
    }
    const auto bad_url = [] {
        return tl::unexpected(Message(phrase(
            "The database's URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/NAME?KEY=VALUE. "
            "Percent-encode the punctuation in a password.")));
    };
    // A bare `/`, `?` or `#` ends a password early, and the rest of it would be shown as something else.
    const QUrl url(text, QUrl::StrictMode);
    if (!url.isValid() || url.hasFragment() || url.path().contains('@') || url.query().contains('@')) {
        return bad_url();
    }
    // A database that has gone silent must not hold a thread for long. The URL's own options come later, and
    // win.
    DatabaseAddress address{.is_postgres = true,
                            .name = url.path().mid(1),
                            .host = url.host(),
                            .port = url.port(),
                            .user = url.userName(),
                            .password = url.password(),
                            .options =
                                "fallback_application_name=creel-server connect_timeout=5 keepalives_idle=10 "
                                "keepalives_interval=5 tcp_user_timeout=20000"};
    static const QRegularExpression keyword("^[a-z_]+$");
    for (auto [key, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        if (key == "password") {
            address.password = value;
        } else if (key == "host") {
            address.host = value;
        } else if (keyword.match(key).hasMatch() && !value.contains(';')) {
            address.options += ' ' + key + "='" + value.replace('\\', "\\\\").replace('\'', "\\'") + '\'';
        } else {
            return bad_url();
        }
    }
    return address;
}

std::string DatabaseAddress::shown() const {
    if (!is_postgres) {
        return name.toStdString();
    }
    return ("postgresql://" + (user.isEmpty() ? QString() : user + '@') + host +
            (port < 0 ? QString() : ':' + QString::number(port)) + '/' + name)
        .toStdString();
}

} // namespace creel::leaderboard
