#include "content/model/json/json_writer.h"
#include "tests/runtime/leaderboard/support/server_fixture.h"
#include "tests/support/suite.h"

#include <atomic>
#include <thread>

namespace creel::test {
namespace {

void send_submission(HttpClient& client, const Value& submission) {
    client.send(client.request_text("POST", "/api/run/submit", write_json(submission)));
}

/// A run that has been played, and what became of it.
struct Entry {
    std::string cookie;
    PlayedRun run;
    HttpAnswer answer;
};

std::vector<Entry> play_entries(ServerFixture& fixture, std::size_t count) {
    std::vector<Entry> entries(count);
    auto guest = fixture.diver();
    for (auto& entry : entries) {
        guest.cookie.clear();
        entry.run = guest.begin("pond");
        entry.cookie = guest.cookie;
    }
    entries.back().run.wait_until_due();
    return entries;
}

/// Submits them from eight threads, and interrupts once a quarter are answered. It gives how many were
/// accepted.
std::int64_t submit_through(ServerFixture& fixture, std::vector<Entry>& entries,
                            const std::function<void()>& interrupt) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> answered = 0;
    std::atomic<bool> is_interrupted = false;
    {
        std::vector<std::jthread> clients(8);
        for (auto& client : clients) {
            client = std::jthread([&, guest = fixture.diver()]() mutable {
                for (auto index = next++; index < entries.size(); index = next++) {
                    // However the threads are scheduled, some come after it.
                    if (index > entries.size() * 3 / 4) {
                        is_interrupted.wait(false);
                    }
                    guest.cookie = entries[index].cookie;
                    entries[index].answer = guest.submit(entries[index].run);
                    ++answered;
                    answered.notify_one();
                }
            });
        }
        for (std::size_t seen = 0; seen < entries.size() / 4; seen = answered) {
            answered.wait(seen);
        }
        interrupt();
        is_interrupted = true;
        is_interrupted.notify_all();
    }
    return std::ranges::count(entries, 200, [](const Entry& entry) { return entry.answer.status; });
}

/// What was accepted is there, and what was not can be sent again, to be stored once.
void verify_nothing_was_lost(ServerFixture& fixture, const std::vector<Entry>& entries) {
    const auto sql = connect_to(fixture.database);
    for (const auto& entry : entries) {
        if (entry.answer.status == 200) {
            QCOMPARE(sql->number("SELECT seed FROM runs WHERE id = ?", {entry.answer.number({"run_id"})}),
                     entry.run.recording.seed);
        }
    }
    auto guest = fixture.diver();
    for (const auto& entry : entries) {
        guest.cookie = entry.cookie;
        const auto again = guest.submit(entry.run);
        QCOMPARE(again.verdict(), "200");
        QVERIFY(entry.answer.status != 200 || again.body == entry.answer.body);
    }
    for (const auto* query : {"SELECT COUNT(*) FROM runs", "SELECT SUM(runs) FROM standings",
                              "SELECT SUM(guests) FROM score_counts"}) {
        QCOMPARE(sql->number(query), std::ssize(entries));
    }
}

} // namespace

class DurabilityTest : public QObject {
    Q_OBJECT

    BothDatabases databases_;

private Q_SLOTS:
    void initTestCase_data() { BothDatabases::add_rows(); }

    void servers_that_start_at_once_make_one_schema_and_share_one_key() {
        const QTemporaryDir folder;
        const auto pack = pack_of(quick_dives(), folder.filePath("game.creelpack"));
        const auto database = databases_.next();
        std::vector<std::unique_ptr<ServerProcess>> servers(5);
        std::ranges::generate(servers, [&] { return std::make_unique<ServerProcess>(pack, database); });
        Diver guest(servers.front()->port(), content_of(quick_dives()));
        const auto run = guest.begin("pond");
        for (const auto& server : servers) {
            guest.move_to(server->port());
            QCOMPARE(guest.submit(run).number({"run_id"}), 1);
        }
        QCOMPARE(connect_to(database)->number("SELECT COUNT(*) FROM signing_key, creel_schema, boards"), 2);
    }

    void two_servers_racing_for_one_token_store_one_run() {
        ServerFixture fixture(databases_.next());
        const auto second = fixture.another_server();
        const auto entries = play_entries(fixture, 40);
        std::array<HttpClient, 2> racers{HttpClient(fixture.server->port()), HttpClient(second->port())};
        for (bool is_same = false; const auto& entry : entries) {
            // An input that changes nothing makes another submission, as legal as the first.
            auto rival = entry.run;
            is_same = !is_same;
            if (!is_same) {
                rival.recording.inputs.push_back(rival.recording.inputs.back());
            }
            rival.wait_until_due();
            racers[0].cookie = racers[1].cookie = entry.cookie;
            send_submission(racers[0], entry.run.submission());
            send_submission(racers[1], rival.submission());
            const std::array answers{racers[0].receive(), racers[1].receive()};
            const auto verdicts = std::minmax({answers[0].verdict(), answers[1].verdict()});
            QCOMPARE(verdicts.first, "200");
            QCOMPARE(verdicts.second, is_same ? "200" : "409 token-spent");
            QCOMPARE(answers[0].body == answers[1].body, is_same);
        }
        QCOMPARE(fixture.number("SELECT COUNT(*) FROM runs"), 40);
        QCOMPARE(fixture.number("SELECT SUM(runs) FROM standings"), 40);
        QCOMPARE(racers[1].get("/api/leaders?spot=pond").number({"total"}), 40);
    }

    void a_kill_under_load_loses_no_accepted_run() {
        ServerFixture fixture(databases_.next(), without_rate_limits());
        auto entries = play_entries(fixture, 200);
        const auto accepted = submit_through(fixture, entries, [&fixture] { fixture.server->kill(); });
        QVERIFY(accepted >= 50 && accepted < 200);
        fixture.server = fixture.another_server();
        verify_nothing_was_lost(fixture, entries);
    }

    void a_database_that_fails_under_load_loses_no_accepted_run_and_is_used_again() {
        ServerFixture fixture(databases_.next(), without_rate_limits());
        auto entries = play_entries(fixture, 120);
        // PostgreSQL crashes. SQLite cannot, so it loses a table for a while.
        const auto set_working = [&](bool works) {
            if (!BothDatabases::is_postgres()) {
                const auto sql = connect_to(fixture.database);
                sql->writing([&] {
                    sql->execute(works ? "ALTER TABLE gone RENAME TO score_counts"
                                       : "ALTER TABLE score_counts RENAME TO gone");
                });
            } else if (works) {
                databases_.postgres().start();
            } else {
                databases_.postgres().stop();
            }
        };
        const auto accepted = submit_through(fixture, entries, [&] { set_working(false); });
        auto client = fixture.diver();
        const std::array while_down{client.get("/api/leaders?spot=pond"), client.get("/leaders"),
                                    client.get("/healthz")};
        set_working(true);
        QVERIFY(accepted >= 30 && accepted < 120);
        QCOMPARE(entries.back().answer.verdict(), "503 unavailable");
        QCOMPARE(while_down[0].verdict(), "503 unavailable");
        QCOMPARE(while_down[1].status, 503);
        QVERIFY(while_down[1].header("Content-Type").starts_with("text/html"));
        QCOMPARE(while_down[2].status, BothDatabases::is_postgres() ? 503 : 200);
        verify_nothing_was_lost(fixture, entries);
        QVERIFY(!fixture.server->log().contains("p@ss"));
    }

    void a_restart_of_postgres_between_requests_goes_unnoticed() {
        ServerFixture fixture(databases_.next());
        auto guest = fixture.diver();
        const auto run = guest.begin("pond");
        for (int count = 0; count < 16; ++count) {
            guest.get("/healthz");
        }
        if (BothDatabases::is_postgres()) {
            databases_.postgres().stop();
            databases_.postgres().start();
        }
        QCOMPARE(guest.submit(run).verdict(), "200");
        for (int count = 0; count < 16; ++count) {
            QCOMPARE(guest.get("/api/leaders?spot=pond").number({"total"}), 1);
        }
    }

    void a_run_that_waits_for_the_database_holds_up_no_one_and_is_finished_after_sigterm() {
        ServerFixture fixture(databases_.next());
        auto guest = fixture.diver();
        auto leaver = fixture.diver();
        auto idle = fixture.diver();
        auto halfway = fixture.diver();
        const auto run = guest.begin("pond");
        const auto left = leaver.begin("pond");
        run.wait_until_due();
        left.wait_until_due();
        halfway.get("/healthz");
        const auto sql = connect_to(fixture.database);
        sql->writing([&] {
            send_submission(guest, run.submission());
            send_submission(leaver, left.submission());
            halfway.send("GET /healthz HTTP/1.1\r\n");
            QCOMPARE(idle.get("/api/leaders?spot=pond").number({"total"}), 0);
            leaver.hang_up();
            fixture.server->ask_to_stop();
            QVERIFY(idle.is_closed_by_server());
            QCOMPARE(fixture.diver().get("/healthz").status, 0);
            QVERIFY(!guest.hears_within(0));
        });
        const auto answer = guest.receive();
        QCOMPARE(answer.verdict(), "200");
        QCOMPARE(answer.header("Connection"), "close");
        halfway.send("\r\n");
        QCOMPARE(halfway.receive().verdict(), "200");
        QCOMPARE(fixture.server->stop(), 0);
        QCOMPARE(fixture.number("SELECT COUNT(*) FROM runs"), 2);
    }

    void a_newer_schema_is_refused_and_left_alone() {
        ServerFixture fixture(databases_.next());
        connect_to(fixture.database)->run("UPDATE creel_schema SET version = 999");
        const auto ran = run_program(program_path("creel-server"),
                                     {fixture.pack, "--listen", "127.0.0.1:0", "--db", fixture.database});
        QCOMPARE(ran.status, 1);
        QVERIFY2(ran.err.contains("schema version 999") && !ran.err.contains("pike"), qPrintable(ran.err));
        QCOMPARE(ran.out, "");
        QCOMPARE(fixture.number("SELECT version FROM creel_schema"), 999);
    }

    void commits_wait_for_the_disk_whatever_the_databases_default() {
        const auto database = databases_.next();
        if (BothDatabases::is_postgres()) {
            connect_to(database)->execute("ALTER DATABASE " + QUrl(database).fileName() +
                                          " SET synchronous_commit = off");
            QCOMPARE(connect_to(database)->number(
                         "SELECT COUNT(*) WHERE current_setting('synchronous_commit') = 'on'"),
                     1);
        } else {
            QCOMPARE(connect_to(database)->number("PRAGMA synchronous"), 2);
        }
    }
};

CREEL_SUITE(DurabilityTest);

} // namespace creel::test

#include "durability_test.moc"
