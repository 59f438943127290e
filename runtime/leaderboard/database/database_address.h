#pragma once

#include "content/model/findings/message.h"

#include <QString>

namespace creel::leaderboard {

/// An SQLite file, or a database of PostgreSQL.
struct DatabaseAddress {
    bool is_postgres = false;
    /// The file's absolute path, or the database's name.
    QString name;
    /// As the URL has them: `HOST:PORT`, with commas between several.
    QString servers;
    QString user;
    QString password;
    /// As libpq takes them: `key='value'`, with spaces between.
    QString options;

    /// A path, or a `postgresql://` URL. A fault never quotes the text, which may hold a password.
    static tl::expected<DatabaseAddress, Message> parse(const QString& text);

    /// Without the password.
    std::string shown() const;
};

} // namespace creel::leaderboard
