#pragma once

#include "tests/runtime/leaderboard/support/diver.h"
#include "tests/runtime/leaderboard/support/postgres.h"
#include "tests/runtime/leaderboard/support/server_process.h"

namespace creel::test {

/// A pack and an empty database, with a server on them.
class ServerFixture {
public:
    /// Without a database, it has an SQLite file.
    explicit ServerFixture(const QString& url = {}, const QStringList& flags = {},
                           const Files& files = quick_dives());

    Diver diver() { return {server->port(), content}; }
    std::unique_ptr<ServerProcess> another_server(const QStringList& flags = {}) const;
    std::int64_t number(const char* sql) const { return connect_to(database)->number(sql); }
    /// Changes whenever a row of any table that a submission touches does.
    std::string fingerprint() const;

    QTemporaryDir folder;
    Snapshot content;
    QString pack;
    QString database;
    std::unique_ptr<ServerProcess> server;
};

/// For a suite whose tests each run on SQLite, and again on PostgreSQL.
class BothDatabases {
public:
    /// For `initTestCase_data`.
    static void add_rows();
    static bool is_postgres();

    /// A new one of the current kind, as `--db` takes it.
    QString next();
    Postgres& postgres();

private:
    QTemporaryDir folder_;
    int files_ = 0;
    std::unique_ptr<Postgres> postgres_;
};

/// The flags for a test that starts many runs.
QStringList without_rate_limits();

/// A submission with one member replaced.
Value with_member(Value object, std::string_view key, Value member);

} // namespace creel::test
