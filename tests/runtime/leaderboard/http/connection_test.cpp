#include "content/model/json/json_writer.h"
#include "runtime/core/random.h"
#include "runtime/leaderboard/http/http_server.h"
#include "tests/runtime/leaderboard/support/server_fixture.h"
#include "tests/support/suite.h"

namespace creel::test {

class ConnectionTest : public QObject {
    Q_OBJECT

    static constexpr auto too_many = leaderboard::most_request_bytes + 1;

    /// A new connection, or one that has already been answered and kept alive.
    static Diver client_of(ServerFixture& fixture, bool is_kept_alive) {
        auto client = fixture.diver();
        if (is_kept_alive) {
            client.get("/healthz");
        }
        return client;
    }

private Q_SLOTS:
    void an_oversized_request_is_cut_off_with_the_reason() {
        ServerFixture fixture;
        const std::string filler(too_many, 'a');
        for (const bool is_kept_alive : {false, true}) {
            for (const std::string head :
                 {"GET /", "GET / HTTP/1.1\r\nCookie: ",
                  "POST /api/run/start HTTP/1.1\r\nContent-Length: 999999999999\r\n\r\n",
                  "POST /api/run/start HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nfffffff\r\n"}) {
                auto client = client_of(fixture, is_kept_alive);
                client.send(head + filler);
                QCOMPARE(client.receive().verdict(), "413 too-large");
                QVERIFY(client.is_closed_by_server());
            }
        }
        QCOMPARE(fixture.server->log().count(" 413 - too-large\n"), 8);
    }

    void the_limit_counts_every_byte_of_a_request_that_is_well_formed() {
        ServerFixture fixture;
        const auto many = [](const char* line) {
            return QByteArray(line)
                .repeated(static_cast<qsizetype>(too_many / qstrlen(line)) + 1)
                .toStdString();
        };
        const std::string chunked = "GET /healthz HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
        for (const auto& bytes : {"GET /healthz HTTP/1.1\r\n" + many("Filler: 1234567890\r\n") + "\r\n",
                                  chunked + many("1;a=1234567890\r\na\r\n") + "0\r\n\r\n",
                                  chunked + "0\r\n" + many("Filler: 1234567890\r\n") + "\r\n"}) {
            auto client = fixture.diver();
            client.send(bytes);
            QCOMPARE(client.receive().verdict(), "413 too-large");
        }
        auto client = fixture.diver();
        const std::string most(leaderboard::most_request_bytes, ' ');
        const auto head_bytes = client.request_text("GET", "/healthz", most).size() - most.size();
        QCOMPARE(client.ask("GET", "/healthz", most.substr(head_bytes)).verdict(), "200");
        QCOMPARE(client.ask("GET", "/healthz", most.substr(head_bytes - 1)).verdict(), "413 too-large");
    }

    void one_that_never_stops_sending_is_dropped() {
        ServerFixture fixture;
        auto client = fixture.diver();
        const std::string filler(too_many, 'a');
        for (const QDeadlineTimer patience(60'000); client.send(filler);) {
            QVERIFY(!patience.hasExpired());
        }
        QCOMPARE(fixture.diver().get("/healthz").verdict(), "200");
    }

    void the_limit_is_for_each_request_and_not_for_the_connection() {
        ServerFixture fixture;
        auto client = fixture.diver();
        const auto body = "{\"spot\": \"pond\"}" + std::string(too_many - 1000, ' ');
        for (int count = 0; count < 3; ++count) {
            client.send(client.request_text("POST", "/api/run/start", body));
            QCOMPARE(client.receive().verdict(), "200");
        }
    }

    void slow_and_idle_connections_are_cut_off_while_others_are_served() {
        ServerFixture fixture({}, {"--timeout", "1"});
        std::array idle{client_of(fixture, false), client_of(fixture, true)};
        std::array slow{client_of(fixture, false), client_of(fixture, true)};
        idle[0].send("");
        slow[0].send("GET /healthz HTTP/1.1\r\nHost: ");
        slow[1].send("POST /api/run/start HTTP/1.1\r\nContent-Length: 100000\r\n\r\n");
        auto other = fixture.diver();
        // A trickle does not put the deadline off.
        for (int drips = 0; !slow[0].hears_within(50) || !slow[1].hears_within(50); ++drips) {
            QVERIFY(drips < 600);
            slow[0].send("a");
            slow[1].send("a");
            QCOMPARE(other.get("/healthz").verdict(), "200");
        }
        for (std::size_t index = 0; index < 2; ++index) {
            QCOMPARE(slow.at(index).receive().verdict(), "408 too-slow");
            QVERIFY(slow.at(index).is_closed_by_server());
            QVERIFY(idle.at(index).is_closed_by_server());
        }
    }

    void a_malformed_request_is_cut_off_with_the_reason() {
        ServerFixture fixture;
        const std::string post = "POST /api/run/start HTTP/1.1\r\n";
        const auto chunked = post + "Transfer-Encoding: chunked\r\n";
        const auto long_header = "Filler: " + std::string(70'000, 'a') + "\r\n\r\n";
        const std::vector<std::string> requests{
            "HELLO\r\n\r\n",
            "GET /healthz\r\n\r\n",
            "GET /healthz HTTP/2.0\r\n\r\n",
            "\x16\x03\x01\x02 \xFF\n",
            post + "Content-Length: -5\r\n\r\n",
            post + "Content-Length: 0\r\nContent-Length: 9\r\n\r\n",
            post + "Transfer-Encoding: gzip\r\n\r\n",
            post + "Transfer-Encoding: gzip, chunked\r\n\r\n0\r\n\r\n",
            post + "Transfer-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
            "GET /healthz HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
            chunked + "Content-Length: 5\r\n\r\n0\r\n\r\n",
            chunked + "\r\nxyz\r\n",
            chunked + "\r\n1\r\nabc\r\n0\r\n\r\n",
            post + long_header,
            chunked + "\r\n0\r\n" + long_header};
        for (const bool is_kept_alive : {false, true}) {
            for (const auto& bytes : requests) {
                auto client = client_of(fixture, is_kept_alive);
                client.send(bytes);
                QCOMPARE(client.receive().verdict(), "400 bad-request");
                QVERIFY(client.is_closed_by_server());
            }
        }
        QCOMPARE(fixture.server->log().count("Z 127.0.0.1 - - 400 - bad-request\n"),
                 2 * std::ssize(requests));
        QCOMPARE(fixture.diver().get("/healthz").verdict(), "200");
    }

    void damaged_requests_and_clients_that_leave_do_no_harm() {
        ServerFixture fixture({}, without_rate_limits());
        auto client = fixture.diver();
        const std::array samples{
            client.request_text("POST", "/api/run/start", "{\"spot\": \"pond\", \"name\": \"Heron\"}"),
            client.request_text("GET", "/leaders?spot=pond&page=1"),
            std::string(
                "POST /api/run/start HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n")};
        Random random(8);
        for (std::size_t count = 0; count < 600; ++count) {
            auto bytes = samples.at(count % samples.size());
            for (auto changes = random.between(0, 3); changes > 0; --changes) {
                bytes[static_cast<std::size_t>(random.between(0, std::ssize(bytes) - 1))] =
                    static_cast<char>(random.between(0, 255));
            }
            QVERIFY(client.send(count % 2 == 0 ? bytes : bytes + bytes));
            client.hang_up();
        }
        QCOMPARE(client.dive("pond").verdict(), "200");
        QCOMPARE(fixture.server->stop(), 0);
    }

    void requests_sent_together_are_answered_in_order() {
        ServerFixture fixture;
        auto client = fixture.diver();
        client.send(
            client.request_text("POST", "/api/run/start", write_json(Value::Object{{"spot", "pond"}})) +
            client.request_text("GET", "/nothing") + client.request_text("HEAD", "/leaders") +
            "GET /api/spots HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n");
        QCOMPARE(client.receive().text({"name"}), "Guest");
        QCOMPARE(client.receive().verdict(), "404 no-route");
        QVERIFY(client.receive(false).header("Content-Type").starts_with("text/html"));
        QCOMPARE(client.receive().text({"game"}), "Quick Dives");
        QVERIFY(client.is_closed_by_server());
    }

    void a_body_is_never_taken_for_a_request() {
        ServerFixture fixture;
        const std::string hidden = "GET /api/me HTTP/1.1\r\nHost: a\r\n\r\n";
        const auto sized = "Content-Length: " + std::to_string(hidden.size()) + "\r\n\r\n" + hidden;
        for (const auto& rest :
             {"No colon\r\n" + sized, QString("Filler: 1\r\n").repeated(300).toStdString() + sized,
              "Transfer-Encoding: chunked\r\n\r\n21\r\n" + hidden + "\r\n0\r\n\r\n",
              "Transfer-Encoding: chunked\r\n\r\n0\r\n" + hidden,
              "Transfer-Encoding: other\r\n\r\n" + hidden}) {
            auto client = fixture.diver();
            client.send("POST /api/run/start HTTP/1.1\r\nHost: a\r\n" + rest);
            QCOMPARE(client.receive().verdict(), "400 bad-request");
            client.finish_sending();
            QVERIFY(client.is_closed_by_server());
        }
        QVERIFY(!fixture.server->log().contains("/api/me"));
    }

    void a_client_that_never_reads_its_answers_is_dropped() {
        ServerFixture fixture({}, {"--timeout", "1"});
        auto client = fixture.diver();
        const auto request = client.request_text("GET", "/leaders");
        for (const QDeadlineTimer patience(60'000); client.send(request);) {
            QVERIFY(!patience.hasExpired());
        }
        QCOMPARE(fixture.diver().get("/healthz").verdict(), "200");
    }

    void those_who_hold_connections_open_cannot_keep_others_out() {
        ServerFixture fixture({}, {"--max-connections", "4", "--timeout", "3600"});
        std::vector<Diver> holders;
        for (int count = 0; count < 8; ++count) {
            holders.push_back(client_of(fixture, true));
            holders.back().send("GET /");
        }
        QCOMPARE(fixture.diver().get("/healthz").verdict(), "200");
        QVERIFY(holders.front().is_closed_by_server());
    }

    void work_does_not_pile_up_behind_a_stalled_database() {
        ServerFixture fixture({}, {"--max-connections", "3"});
        auto client = fixture.diver();
        connect_to(fixture.database)->writing([&] {
            for (int count = 0; count < 3; ++count) {
                auto leaver = client_of(fixture, true);
                leaver.send(leaver.request_text("POST", "/api/run/start", "{\"spot\": \"pond\"}"));
            }
            QCOMPARE(client.start("pond").verdict(), "503 unavailable");
            QVERIFY(!fixture.server->log().contains("locked"));
        });
        QTRY_COMPARE(client.start("pond").verdict(), "200");
    }
};

CREEL_SUITE(ConnectionTest);

} // namespace creel::test

#include "connection_test.moc"
