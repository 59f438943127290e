#include "tests/runtime/leaderboard/support/server_fixture.h"

namespace creel::test {

ServerFixture::ServerFixture(const QString& url, const QStringList& flags, const Files& files)
    : content(content_of(files)), pack(pack_of(files, folder.filePath("game.creelpack"))),
      database(url.isEmpty() ? folder.filePath("board.sqlite") : url), server(another_server(flags)) {
    server->url();
}

std::unique_ptr<ServerProcess> ServerFixture::another_server(const QStringList& flags) const {
    return std::make_unique<ServerProcess>(pack, database, flags);
}

std::string ServerFixture::fingerprint() const {
    const auto sql = connect_to(database);
    std::string figures;
    for (const auto* query :
         {"SELECT COUNT(*) FROM runs", "SELECT SUM(runs + score) FROM standings",
          "SELECT SUM(guests) + COUNT(*) FROM score_counts", "SELECT SUM(last_started_ms) FROM guests",
          "SELECT SUM(starts) FROM start_counts"}) {
        figures += std::to_string(sql->number(query)) + ' ';
    }
    return figures;
}

void BothDatabases::add_rows() {
    QTest::addColumn<bool>("on_postgres");
    QTest::newRow("sqlite") << false;
    QTest::newRow("postgres") << true;
}

bool BothDatabases::is_postgres() {
    QFETCH_GLOBAL(bool, on_postgres);
    return on_postgres;
}

QString BothDatabases::next() {
    return is_postgres() ? postgres().new_database()
                         : folder_.filePath(QString::number(++files_) + ".sqlite");
}

Postgres& BothDatabases::postgres() {
    if (!postgres_) {
        postgres_ = std::make_unique<Postgres>();
    }
    return *postgres_;
}

QStringList without_rate_limits() {
    return {"--guest-starts", "0", "--address-starts", "0"};
}

Value with_member(Value object, std::string_view key, Value member) {
    object[key] = std::move(member);
    return object;
}

} // namespace creel::test
