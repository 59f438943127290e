#include "runtime/leaderboard/database/database_address.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace creel::leaderboard {
namespace {

QString libpq_option(const QString& key, QString value) {
    return ' ' + key + "='" + value.replace('\\', "\\\\").replace('\'', "\\'") + '\'';
}

/// libpq's options for `HOST:PORT,[IPV6]:PORT,…`, where any part may be missing.
std::optional<QString> server_options(const QString& servers) {
    static const QRegularExpression form(R"(^(?:\[([^\[\]]+)\]|([^\[\]:\s]*))(?::([0-9]{0,5}))?$)");
    QStringList hosts;
    QStringList ports;
    for (const auto& server : servers.split(',')) {
        const auto parts = form.match(server);
        hosts += QUrl::fromPercentEncoding((parts.captured(1) + parts.captured(2)).toUtf8());
        ports += parts.captured(3);
        if (!parts.hasMatch() || hosts.back().contains(';') || ports.back().toInt() > 65'535) {
            return std::nullopt;
        }
    }
    // What is left out comes from PGHOST and PGPORT. Of several servers, a standby is of no use.
    return (hosts == QStringList{""} ? "" : libpq_option("host", hosts.join(','))) +
           (ports.join("").isEmpty() ? "" : libpq_option("port", ports.join(','))) +
           (hosts.size() > 1 ? libpq_option("target_session_attrs", "read-write") : "");
}

} // namespace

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
    static const QRegularExpression around_servers(R"(^(\w+://(?:[^/?#@]*@)?)([^/?#@]*)([/?].*)?$)");
    const auto parts = around_servers.match(text);
    // QUrl reads only one host.
    const QUrl url(parts.captured(1) + "host" + parts.captured(3), QUrl::StrictMode);
    const auto servers = server_options(parts.captured(2));
    if (!parts.hasMatch() || !servers || !url.isValid() || url.hasFragment() || url.path().contains('@') ||
        url.query().contains('@')) {
        return bad_url();
    }
    // A database that has gone silent must not hold a thread for long. The URL's own options come later, and
    // win.
    DatabaseAddress address{.is_postgres = true,
                            .name = url.path().mid(1),
                            .servers = parts.captured(2),
                            .user = url.userName(),
                            .password = url.password(),
                            .options =
                                "fallback_application_name=creel-server connect_timeout=5 keepalives_idle=10 "
                                "keepalives_interval=5 tcp_user_timeout=20000" +
                                *servers};
    static const QRegularExpression keyword("^[a-z_]+$");
    for (const auto& [key, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        if (key == "password") {
            address.password = value;
        } else if (keyword.match(key).hasMatch() && !value.contains(';')) {
            address.options += libpq_option(key, value);
            if (key == "host") {
                address.servers = value;
            }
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
    return ("postgresql://" + (user.isEmpty() ? QString() : user + '@') + servers + '/' + name).toStdString();
}

} // namespace creel::leaderboard
