#pragma once

#include "runtime/leaderboard/database/database.h"

#include <QProcess>
#include <QTemporaryDir>

namespace creel::test {

/// A PostgreSQL cluster of its own, in a temporary folder and on a free port of 127.0.0.1. It throws if it
/// cannot start. Its programs are Debian's, or else those on PATH.
class Postgres {
public:
    /// With punctuation that a URL and libpq must both escape.
    static constexpr auto password = "pike's p@ss/w;rd";

    Postgres();
    ~Postgres();
    Q_DISABLE_COPY_MOVE(Postgres)

    /// The URL of a new, empty database.
    QString new_database();
    QString url_of(const QString& database) const;

    void start();
    /// As in a crash: it recovers from its log when it starts again.
    void stop();

private:
    void launch(const QString& program, const QStringList& arguments);

    QTemporaryDir folder_;
    QProcess process_;
    std::uint16_t port_;
    int databases_ = 0;
};

/// A connection to what `--db` would name.
std::unique_ptr<leaderboard::Database> connect_to(const QString& database);

} // namespace creel::test
