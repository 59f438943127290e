#include "benchmarks/groups.h"
#include "benchmarks/report.h"
#include "content/model/json/json_writer.h"
#include "runtime/pipeline/load.h"
#include "tests/runtime/leaderboard/support/diver.h"
#include "tests/runtime/leaderboard/support/postgres.h"
#include "tests/runtime/leaderboard/support/server_process.h"

#include <QElapsedTimer>

#include <atomic>
#include <latch>
#include <thread>

namespace creel::benchmark {
namespace {

constexpr int ranked_clients = 32;
constexpr int ranked_rounds = 5;
constexpr std::size_t runs_a_round = 2000;

/// Steps a second, as threads share out a round's. Each gets its own step from `prepare`, before the clock
/// starts.
double shared_rate(int threads, const std::function<std::function<void(std::size_t)>()>& prepare) {
    std::atomic<std::size_t> next = 0;
    std::latch ready(threads + 1);
    std::latch done(threads);
    std::vector<std::jthread> crew(static_cast<std::size_t>(threads));
    for (auto& thread : crew) {
        thread = std::jthread([&] {
            const auto step = prepare();
            ready.arrive_and_wait();
            for (auto index = next++; index < runs_a_round; index = next++) {
                step(index);
            }
            done.arrive_and_wait();
        });
    }
    ready.arrive_and_wait();
    QElapsedTimer clock;
    clock.start();
    done.wait();
    return 1e9 * runs_a_round / static_cast<double>(clock.nsecsElapsed());
}

/// One request of one guest, and its answer.
struct Exchange {
    std::string request;
    test::HttpAnswer answer;
};

double exchanges_per_second(std::uint16_t port, std::vector<Exchange>& exchanges) {
    const auto rate = shared_rate(ranked_clients, [&] {
        auto client = std::make_shared<test::HttpClient>(port);
        client->get("/healthz");
        return [client, &exchanges](std::size_t index) {
            client->send(exchanges[index].request);
            exchanges[index].answer = client->receive();
        };
    });
    for (const auto& exchange : exchanges) {
        if (exchange.answer.status != 200) {
            qFatal("The leaderboard refused: %s", exchange.answer.body.c_str());
        }
    }
    return rate;
}

/// Each is a transaction of its own, on the server's settings.
double bare_inserts_per_second(const QString& database, int connections, const QByteArray& row) {
    return shared_rate(connections, [&] {
        const std::shared_ptr sql = test::connect_to(database);
        const auto insert = [sql, &row](std::size_t /*index*/) {
            sql->run("INSERT INTO bare VALUES (?)", {row});
        };
        insert(0);
        return insert;
    });
}

void measure_accepted_runs(const QString& name, const QString& pack, const QString& database,
                           const Snapshot& content) {
    const auto spot = ranked_spots(content).front()->id();
    test::ServerProcess server(pack, database, {"--address-starts", "1000000"});
    test::Diver guest(server.port(), content);

    // Every run is a new guest's, and so moves the leaderboard. They are played first, and then wait out
    // their time.
    std::vector<std::vector<Exchange>> rounds(ranked_rounds);
    Samples starts;
    std::chrono::steady_clock::time_point due;
    for (auto& round : rounds) {
        guest.cookie.clear();
        round.assign(runs_a_round,
                     {guest.request_text("POST", "/api/run/start",
                                         write_json(Value::Object{{"spot", spot}, {"name", "Heron"}}))});
        starts.push_back(exchanges_per_second(server.port(), round));
        for (auto& exchange : round) {
            const auto run = guest.play(spot, exchange.answer);
            const auto cookie = exchange.answer.header("Set-Cookie");
            guest.cookie = cookie.substr(0, cookie.find(';'));
            exchange.request = guest.request_text("POST", "/api/run/submit", write_json(run.submission()));
            due = std::max(due, run.due);
        }
    }
    std::this_thread::sleep_until(due);

    const auto sql = test::connect_to(database);
    sql->execute(sql->is_postgres() ? "CREATE TABLE bare (bytes BYTEA) WITH (toast_tuple_target = 8160)"
                                    : "CREATE TABLE bare (bytes BLOB)");
    Samples submits;
    Samples alone;
    Samples together;
    for (auto& round : rounds) {
        submits.push_back(exchanges_per_second(server.port(), round));
        const QByteArray row(
            sql->number("SELECT SUM(length(inputs) + length(stats) + length(moves)) / COUNT(*) FROM runs"),
            'x');
        alone.push_back(bare_inserts_per_second(database, 1, row));
        // SQLite has one writer, however many ask.
        together.push_back(sql->is_postgres() ? bare_inserts_per_second(database, ranked_clients, row) : 0);
    }
    const auto accepted = percentile(submits, 50);
    const auto whole = 1 / ((1 / accepted) + (1 / percentile(starts, 50)));
    const auto compare = [&name](const QString& measure, double ours, const QString& baseline,
                                 const Samples& bare) {
        const auto rate = percentile(bare, 50);
        report(measure + ", " + name, figure(ours, "/s"), baseline + ' ' + figure(rate, "/s"),
               "at least half", 2 * ours >= rate);
    };
    compare("Accepted runs", accepted, "bare inserts", alone);
    compare("Accepted runs with their starts", whole, "bare inserts", alone);
    if (sql->is_postgres()) {
        compare("Accepted runs", accepted,
                QStringLiteral("bare inserts on %1 connections").arg(ranked_clients), together);
    }
}

double page_microseconds(test::HttpClient& client, const std::string& path) {
    Samples times;
    for (int count = 0; count < 200; ++count) {
        QElapsedTimer clock;
        clock.start();
        const auto answer = client.get(path);
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1000);
        if (answer.number({"leaders", 24UL, "rank"}) < 1) {
            qFatal("The page is not full: %s", answer.body.c_str());
        }
    }
    return percentile(times, 50);
}

void measure_leaderboard_pages(const QString& name, const QString& pack,
                               const std::function<QString()>& new_database, const Snapshot& content) {
    // About as many different scores as the starter's dives give.
    constexpr int scores = 500;
    const auto spot = ranked_spots(content).front()->id();
    const std::array databases{new_database(), new_database()};
    test::ServerProcess large(pack, databases[0]);
    test::ServerProcess small(pack, databases[1]);
    test::HttpClient million(large.port());
    test::HttpClient thousand(small.port());
    test::fill_leaderboard(databases[0], spot, 1'000'000, scores);
    test::fill_leaderboard(databases[1], spot, 1000, scores);
    const auto path = "/api/leaders?spot=" + spot;
    const auto [first, first_of_few] = side_by_side(
        ranked_rounds, [&] { return page_microseconds(million, path); },
        [&] { return page_microseconds(thousand, path); });
    report("First page of a million runs, " + name, figure(first, "µs"),
           "a thousand " + figure(first_of_few, "µs"), "at most twice", first <= 2 * first_of_few);
    const auto [last, last_of_few] = side_by_side(
        ranked_rounds, [&] { return page_microseconds(million, path + "&page=40000"); },
        [&] { return page_microseconds(thousand, path + "&page=40"); });
    print_row({"Last page of a million runs, " + name, figure(last, "µs"),
               "a thousand " + figure(last_of_few, "µs"), "", ""});
}

} // namespace

void measure_the_leaderboard(const Starter& starter) {
    const auto& pack = starter.pack;
    const auto content = load_pack(pack).value().content;
    const auto measure = [&](const QString& name, const std::function<QString()>& new_database) {
        measure_accepted_runs(name, pack, new_database(), content);
        measure_leaderboard_pages(name, pack, new_database, content);
    };
    const QTemporaryDir folder;
    int files = 0;
    measure("SQLite", [&] { return folder.filePath(QString::number(++files) + ".sqlite"); });
    test::Postgres postgres;
    measure("PostgreSQL", [&postgres] { return postgres.new_database(); });
}

} // namespace creel::benchmark
