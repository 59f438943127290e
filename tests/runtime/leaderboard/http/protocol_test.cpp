#include "runtime/leaderboard/http/clock.h"
#include "tests/runtime/leaderboard/support/server_fixture.h"
#include "tests/support/suite.h"

namespace creel::test {

/// What HTTP asks of a server, for clients that follow it.
class ProtocolTest : public QObject {
    Q_OBJECT

    // With this time-out, a connection that closes was closed on purpose.
    ServerFixture fixture_{
        {}, without_rate_limits() + QStringList{"--timeout", "3600", "--trusted-proxy", "127.0.0.1"}};
    const std::string start_ = "POST /api/run/start HTTP/1.1\r\nHost: a\r\n";
    const std::string body_ = "{\"spot\": \"pond\"}";
    const std::string length_ = "Content-Length: 16\r\n\r\n";

private Q_SLOTS:
    void a_client_that_has_finished_sending_gets_every_answer() {
        auto client = fixture_.diver();
        // The lock holds the first answer back until the server can see that the client has finished.
        connect_to(fixture_.database)->writing([&] {
            client.send(start_ + length_ + body_ + client.request_text("GET", "/api/spots"));
            client.finish_sending();
            QCOMPARE(fixture_.diver().get("/healthz").verdict(), "200");
        });
        QCOMPARE(client.receive().text({"name"}), "Guest");
        QCOMPARE(client.receive().text({"game"}), "Quick Dives");
        QVERIFY(client.is_closed_by_server());
    }

    void one_that_finishes_halfway_through_a_request_is_told_so() {
        for (const auto& half : {start_, start_ + length_ + "{"}) {
            auto client = fixture_.diver();
            client.send(half);
            client.finish_sending();
            QCOMPARE(client.receive().verdict(), "400 bad-request");
            QVERIFY(client.is_closed_by_server());
        }
    }

    void a_client_that_expects_leave_to_send_its_body_gets_it_or_the_refusal() {
        auto client = fixture_.diver();
        client.send(start_ + "Expect: 100-Continue\r\n" + length_);
        QCOMPARE(client.receive().head, "HTTP/1.1 100 Continue\r\n\r\n");
        client.send(body_);
        QCOMPARE(client.receive().verdict(), "200");

        client.send("GET /healthz HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\n\r\n");
        QCOMPARE(client.receive().verdict(), "200");

        client.send(start_ + "Expect: 100-continue\r\nContent-Length: " + std::to_string(512 * 1024) +
                    "\r\n\r\n");
        QCOMPARE(client.receive().verdict(), "413 too-large");
        QVERIFY(client.is_closed_by_server());
    }

    void http_1_0_closes_unless_it_asks_to_be_kept_alive_and_never_hears_100() {
        for (const std::string host : {"", "Host: a\r\n"}) {
            auto client = fixture_.diver();
            client.send("POST /api/run/start HTTP/1.0\r\nConnection: Keep-Alive\r\nExpect: 100-continue\r\n" +
                        host + length_ + body_);
            const auto kept = client.receive();
            QCOMPARE(kept.verdict(), "200");
            QCOMPARE(kept.header("Connection"), "keep-alive");

            client.send("GET /healthz HTTP/1.0\r\n" + host + "\r\n");
            const auto last = client.receive();
            QCOMPARE(last.verdict(), "200");
            QCOMPARE(last.header("Connection"), "close");
            QVERIFY(client.is_closed_by_server());
        }
    }

    void every_answer_has_the_date_and_forbids_caching_and_sniffing() {
        QCOMPARE(leaderboard::http_date(784'111'777'999), "Sun, 06 Nov 1994 08:49:37 GMT");
        QCOMPARE(leaderboard::time_text(784'111'777'009), "1994-11-06T08:49:37.009Z");
        auto client = fixture_.diver();
        for (const auto* method : {"GET", "HEAD", "DELETE", "NOT HTTP"}) {
            const auto before = QDateTime::currentSecsSinceEpoch();
            const auto answer = client.ask(method, "/healthz");
            QStringList dates;
            for (auto second = before; second <= QDateTime::currentSecsSinceEpoch(); ++second) {
                dates << QString::fromStdString(leaderboard::http_date(second * 1000));
            }
            QVERIFY2(dates.contains(QString::fromStdString(answer.header("Date"))), answer.head.c_str());
            QCOMPARE(answer.header("Cache-Control"), "no-store");
            QCOMPARE(answer.header("X-Content-Type-Options"), "nosniff");
        }
    }

    void head_gives_the_length_of_a_body_that_it_leaves_out() {
        auto client = fixture_.diver();
        for (const auto* path : {"/leaders", "/api/spots", "/nothing"}) {
            client.send(client.request_text("HEAD", path) + client.request_text("GET", path));
            const auto head = client.receive(false);
            const auto whole = client.receive();
            QVERIFY(whole.head.starts_with("HTTP/1.1 "));
            QCOMPARE(head.status, whole.status);
            QCOMPARE(head.header("Content-Type"), whole.header("Content-Type"));
            QCOMPARE(head.header("Content-Length"), std::to_string(whole.body.size()));
        }
        client.send("HEAD / HTTP/1.1\r\nContent-Length: 9999999\r\n\r\n");
        QCOMPARE(client.receive(false).status, 413);
        QVERIFY(client.is_closed_by_server());
    }

    void a_chunked_body_is_joined_and_its_trailers_are_no_headers() {
        auto client = fixture_.diver();
        client.send(start_ + "Transfer-Encoding: Chunked\r\n\r\n6;note=1\r\n" + body_.substr(0, 6) +
                    "\r\nA\r\n" + body_.substr(6) +
                    "\r\n0\r\nX-Forwarded-For: 203.0.113.7\r\nSec-Fetch-Site: cross-site\r\n\r\n" +
                    client.request_text("GET", "/api/spots"));
        QCOMPARE(client.receive().text({"name"}), "Guest");
        QCOMPARE(client.receive().text({"game"}), "Quick Dives");
        QVERIFY(!fixture_.server->log().contains("203.0.113.7"));
    }

    void a_request_may_arrive_a_byte_at_a_time() {
        auto client = fixture_.diver();
        auto other = fixture_.diver();
        const std::string chunked = "Transfer-Encoding: chunked\r\n\r\n";
        for (const auto& bytes :
             {start_ + length_ + body_, start_ + chunked + "10\r\n" + body_ + "\r\n0\r\nA: b\r\n\r\n",
              "GET /healthz HTTP/1.1\r\n" + chunked + "0\r\n\r\n",
              std::string("\r\nGET /healthz HTTP/1.1\r\n\r\n")}) {
            for (const char byte : bytes) {
                QVERIFY(!client.hears_within(0));
                client.send({&byte, 1});
                // By this answer, the server has read the byte.
                QCOMPARE(other.get("/api/spots").status, 200);
            }
            QCOMPARE(client.receive().verdict(), "200");
        }
    }

    void an_offer_to_upgrade_is_passed_over() {
        auto client = fixture_.diver();
        for (const std::string protocol : {"h2c", "websocket"}) {
            client.headers = "Connection: Upgrade\r\nUpgrade: " + protocol + "\r\n";
            const auto answer = client.get("/healthz");
            QCOMPARE(answer.verdict(), "200");
            QCOMPARE(answer.header("Connection"), "keep-alive");
        }
    }

    void a_target_may_be_a_whole_url_or_be_escaped() {
        auto client = fixture_.diver();
        QCOMPARE(client.get("http://a:80/api/leaders?spot=tarn").text({"spot"}), "tarn");
        QCOMPARE(client.get("/api/le%61ders?spot=t%61rn").text({"spot"}), "tarn");
        QCOMPARE(client.get("//a/healthz").verdict(), "404 no-route");
        QCOMPARE(client.ask("OPTIONS", "*").verdict(), "404 no-route");
    }
};

CREEL_SUITE(ProtocolTest);

} // namespace creel::test

#include "protocol_test.moc"
