#pragma once

#include "runtime/leaderboard/database/database_address.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <map>
#include <optional>
#include <stdexcept>
#include <tuple>

namespace creel::leaderboard {

/// The database refused, or cannot be reached. `what` is its reason, in one line.
class DatabaseError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One thread's connection, which opens when it is first needed. Statements are literals with `?` for each
/// value, in the SQL that both databases share, and are prepared once. Any of them may throw a DatabaseError.
class Database {
public:
    struct Parameter {
        Parameter(std::int64_t number) : value(qlonglong{number}) {}
        Parameter(const std::optional<std::int64_t>& number)
            : value(number ? QVariant(qlonglong{*number}) : QVariant()) {}
        Parameter(const std::string& text) : value(QString::fromStdString(text)) {}
        Parameter(const QByteArray& bytes) : value(bytes) {}

        QVariant value;
    };
    using Parameters = std::vector<Parameter>;

    explicit Database(DatabaseAddress address);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    bool is_postgres() const { return address_.is_postgres; }

    /// Does the work in a transaction that sees one moment. After a failure it connects again and tries once
    /// more.
    void reading(const std::function<void()>& work);
    /// The same, as the only writer among all servers. When it returns, the commit is on the disk.
    void writing(const std::function<void()>& work);

    void run(std::string_view sql, const Parameters& parameters = {});
    /// Runs the statement `repeated` for as many rows as the parameters fill, unless that is none.
    void run_for_rows(std::string_view sql, const Parameters& parameters);
    /// Unprepared, for statements that run once.
    void execute(const QString& sql);
    QStringList tables();

    template <class... Columns>
    std::vector<std::tuple<Columns...>> rows(std::string_view sql, const Parameters& parameters = {}) {
        auto& query = started(sql, parameters);
        std::vector<std::tuple<Columns...>> found;
        while (query.next()) {
            int column = 0;
            std::apply([&](auto&... cells) { (read(query.value(column++), cells), ...); },
                       found.emplace_back());
        }
        finish(query);
        return found;
    }

    /// The first row, if there is one.
    template <class... Columns>
    std::optional<std::tuple<Columns...>> row(std::string_view sql, const Parameters& parameters = {}) {
        auto found = rows<Columns...>(sql, parameters);
        return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
    }

    /// Of a statement that gives one number. Null, or no row, is 0.
    std::int64_t number(std::string_view sql, const Parameters& parameters = {});

private:
    static void read(const QVariant& value, std::int64_t& cell) { cell = value.toLongLong(); }
    static void read(const QVariant& value, std::optional<std::int64_t>& cell);
    static void read(const QVariant& value, std::string& cell) { cell = value.toString().toStdString(); }
    static void read(const QVariant& value, QByteArray& cell) { cell = value.toByteArray(); }
    static void finish(QSqlQuery& query);

    void open();
    void close();
    void transact(const char* begin, const std::function<void()>& work);
    QSqlQuery& started(std::string_view sql, const Parameters& parameters);

    DatabaseAddress address_;
    QString connection_name_;
    QSqlDatabase connection_;
    std::map<std::string, QSqlQuery, std::less<>> prepared_;
};

/// The statement with its one part in braces written `count` times, with commas between: `VALUES {(?, ?)}`.
std::string repeated(std::string_view sql, std::size_t count);

} // namespace creel::leaderboard
