#include "runtime/leaderboard/database/database.h"

#include <QSqlError>
#include <QUuid>

#include <algorithm>

namespace creel::leaderboard {
namespace {

[[noreturn]] void fail_with(const QSqlError& error) {
    // The later lines of PostgreSQL's message quote the statement and its values.
    const auto reason = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    throw DatabaseError(reason.section('\n', 0, 0).simplified().toStdString());
}

// Every statement is a look-up in an index. Left to guess from the statistics of a young table, the planner
// would settle on plans that scan or sort it. A server that hangs while it is the writer loses its turn after
// 10 s.
constexpr auto postgres_settings =
    "SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_sort = off; SET jit = off;"
    "SET enable_hashjoin = off; SET enable_mergejoin = off; SET enable_material = off;"
    "SET plan_cache_mode = force_generic_plan; SET client_min_messages = error;"
    "SET statement_timeout = '15s'; SET idle_in_transaction_session_timeout = '10s';"
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

} // namespace

Database::Database(DatabaseAddress address)
    : address_(std::move(address)), connection_name_(QUuid::createUuid().toString()) {}

Database::~Database() {
    close();
}

void Database::open() {
    if (connection_.isValid()) {
        return;
    }
    const QString driver = is_postgres() ? "QPSQL" : "QSQLITE";
    if (!QSqlDatabase::isDriverAvailable(driver)) {
        throw DatabaseError(is_postgres() ? "Qt's driver is missing. Install libqt6sql6-psql"
                                          : "Qt's driver is missing. Install libqt6sql6-sqlite");
    }
    connection_ = QSqlDatabase::addDatabase(driver, connection_name_);
    connection_.setDatabaseName(address_.name);
    connection_.setConnectOptions(is_postgres() ? address_.options : "QSQLITE_BUSY_TIMEOUT=5000");
    if (!connection_.open(address_.user, address_.password)) {
        const auto error = connection_.lastError();
        close();
        fail_with(error);
    }
    execute(is_postgres() ? postgres_settings : "PRAGMA synchronous = FULL");
}

void Database::close() {
    prepared_.clear();
    connection_ = {};
    if (QSqlDatabase::contains(connection_name_)) {
        QSqlDatabase::removeDatabase(connection_name_);
    }
}

void Database::reading(const std::function<void()>& work) {
    transact(is_postgres() ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" : "BEGIN", work);
}

void Database::writing(const std::function<void()>& work) {
    // The lock's number spells "creel".
    transact(is_postgres()
                 ? "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(427121010028)"
                 : "BEGIN IMMEDIATE",
             work);
}

void Database::transact(const char* begin, const std::function<void()>& work) {
    for (bool is_last_try = false;; is_last_try = true) {
        try {
            execute(begin);
            work();
            execute("COMMIT");
            return;
        } catch (const DatabaseError&) {
            // Closing rolls back, and is the only cure for a connection that was lost.
            close();
            if (is_last_try) {
                throw;
            }
        } catch (...) {
            close();
            throw;
        }
    }
}

void Database::run(std::string_view sql, const Parameters& parameters) {
    finish(started(sql, parameters));
}

void Database::run_for_rows(std::string_view sql, const Parameters& parameters) {
    if (!parameters.empty()) {
        run(repeated(sql, parameters.size() / static_cast<std::size_t>(std::ranges::count(sql, '?'))),
            parameters);
    }
}

void Database::execute(const QString& sql) {
    open();
    if (QSqlQuery query(connection_); !query.exec(sql)) {
        fail_with(query.lastError());
    } else if (is_postgres()) {
        while (query.nextResult()) {
        }
        finish(query);
    }
}

QStringList Database::tables() {
    QStringList names;
    for (const auto& [name] : rows<std::string>(
             is_postgres()
                 ? "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
                 : "SELECT name FROM sqlite_master WHERE type = 'table'")) {
        names.push_back(QString::fromStdString(name));
    }
    return names;
}

std::int64_t Database::number(std::string_view sql, const Parameters& parameters) {
    const auto found = row<std::int64_t>(sql, parameters);
    return found ? std::get<0>(*found) : 0;
}

QSqlQuery& Database::started(std::string_view sql, const Parameters& parameters) {
    open();
    auto known = prepared_.find(sql);
    if (known == prepared_.end()) {
        QSqlQuery fresh(connection_);
        // With PostgreSQL that would fetch each row on its own.
        fresh.setForwardOnly(!is_postgres());
        if (!fresh.prepare(QString::fromUtf8(sql))) {
            fail_with(fresh.lastError());
        }
        known = prepared_.emplace(sql, std::move(fresh)).first;
    }
    auto& query = known->second;
    for (int position = 0; const auto& parameter : parameters) {
        query.bindValue(position++, parameter.value);
    }
    if (!query.exec()) {
        fail_with(query.lastError());
    }
    return query;
}

void Database::finish(QSqlQuery& query) {
    // A failure among the rows looks like their end.
    if (const auto error = query.lastError(); error.isValid()) {
        fail_with(error);
    }
    query.finish();
}

void Database::read(const QVariant& value, std::optional<std::int64_t>& cell) {
    cell = value.isNull() ? std::nullopt : std::optional<std::int64_t>(value.toLongLong());
}

std::string repeated(std::string_view sql, std::size_t count) {
    const auto from = sql.find('{');
    const auto to = sql.find('}');
    std::string text(sql.substr(0, from));
    for (std::size_t index = 0; index < count; ++index) {
        text.append(index == 0 ? "" : ", ").append(sql.substr(from + 1, to - from - 1));
    }
    return text.append(sql.substr(to + 1));
}

} // namespace creel::leaderboard
