#include "runtime/replay/replay.h"
#include "tests/runtime/leaderboard/support/server_fixture.h"
#include "tests/support/suite.h"

#include <set>

namespace creel::test {

class StartTest : public QObject {
    Q_OBJECT

    BothDatabases databases_;

private Q_SLOTS:
    void initTestCase_data() { BothDatabases::add_rows(); }

    void a_start_makes_a_guest_and_gives_a_token_and_a_new_seed() {
        ServerFixture fixture(databases_.next(), {"--token-life", "120"});
        auto guest = fixture.diver();
        const auto spots = guest.get("/api/spots");
        QCOMPARE(spots.text({"pack_hash"}), content_hash(fixture.content));
        QCOMPARE(spots.at({"spots"}),
                 Value(Value::List{Value::Object{{"id", "pond"}, {"name", "Mill Pond"}},
                                   Value::Object{{"id", "tarn"}, {"name", "High Tarn"}}}));

        const auto before = QDateTime::currentDateTimeUtc();
        const auto first = guest.post(
            "/api/run/start",
            Value::Object{{"spot", "pond"}, {"pack_hash", spots.text({"pack_hash"})}, {"rules_version", 1}});
        QCOMPARE(first.verdict(), "200");
        QCOMPARE(first.text({"name"}), "Guest");
        QCOMPARE(first.number({"expires_in_s"}), 120);
        const auto started =
            QDateTime::fromString(QString::fromStdString(first.text({"expires_at"})), Qt::ISODateWithMs)
                .addSecs(-120);
        QVERIFY(started >= before && started <= QDateTime::currentDateTimeUtc());
        QVERIFY(first.header("Set-Cookie").ends_with("; HttpOnly; SameSite=Lax"));

        const auto cookie = guest.cookie;
        std::set<std::int64_t> seeds;
        for (int count = 0; count < 8; ++count) {
            seeds.insert(guest.start("pond", count == 3 ? "Heron" : "").number({"seed"}));
        }
        QVERIFY(seeds.size() >= 7);
        QCOMPARE(guest.cookie, cookie);
        QCOMPARE(guest.get("/api/me").text({"name"}), "Heron");
        QCOMPARE(fixture.number("SELECT COUNT(*) FROM guests"), 1);
        // Neither an answer nor a stolen database gives the cookie away.
        const auto secret = cookie.substr(cookie.find('=') + 1, 16);
        QVERIFY(first.body.find(secret) == std::string::npos);
        QCOMPARE(connect_to(fixture.database)
                     ->number("SELECT COUNT(*) FROM guests WHERE guest_key LIKE ?", {'%' + secret + '%'}),
                 0);
    }

    void a_cookie_of_the_clients_own_making_is_replaced() {
        ServerFixture fixture(databases_.next());
        auto guest = fixture.diver();
        const auto chosen = "creel_guest=" + std::string(64, 'a');
        guest.cookie = chosen;
        QCOMPARE(guest.start("pond", "Otter").verdict(), "200");
        QVERIFY(guest.cookie != chosen);
        guest.cookie = "theme=dark; " + guest.cookie + "; other=1";
        QCOMPARE(guest.get("/api/me").text({"name"}), "Otter");
    }

    void bad_starts_are_refused_and_make_no_guest() {
        ServerFixture fixture(databases_.next());
        auto guest = fixture.diver();
        const Value good = Value::Object{{"spot", "pond"}};
        for (const auto& [body, verdict] : std::vector<std::pair<Value, const char*>>{
                 {Value::Object{}, "400 bad-request"},
                 {Value::List{}, "400 bad-request"},
                 {with_member(good, "spot", 3), "400 bad-request"},
                 {with_member(good, "name", 3), "400 bad-request"},
                 {with_member(good, "rules_version", "1"), "400 bad-request"},
                 {with_member(good, "spot", "sea"), "404 no-spot"},
                 {with_member(good, "spot", "jetty"), "404 no-spot"},
                 {with_member(good, "pack_hash", "0123"), "409 other-pack"},
                 {with_member(good, "rules_version", 2), "409 other-pack"},
                 {with_member(good, "name", std::string(25, 'a')), "400 bad-name"},
                 {with_member(good, "name", "a\nb"), "400 bad-name"},
                 {with_member(good, "name", std::string("a\0b", 3)), "400 bad-name"}}) {
            const auto answer = guest.post("/api/run/start", body);
            QCOMPARE(answer.verdict(), verdict);
            QVERIFY(answer.text({"error"}).ends_with('.'));
        }
        for (const auto& body : {std::string(), std::string("spot=pond"), std::string("{\"spot\": \"\xFF\"}"),
                                 std::string(100'000, '[')}) {
            QCOMPARE(guest.ask("POST", "/api/run/start", body).verdict(), "400 bad-request");
        }
        guest.headers = "Sec-Fetch-Site: cross-site\r\n";
        QCOMPARE(guest.start("pond").verdict(), "403 cross-site");
        QCOMPARE(guest.cookie, "");
        QCOMPARE(fixture.number("SELECT COUNT(*) FROM guests"), 0);
    }

    void starts_are_limited_for_each_guest_and_address_across_servers() {
        const QStringList flags{"--guest-starts", "2", "--address-starts", "3"};
        ServerFixture fixture(databases_.next(), flags);
        const auto second = fixture.another_server(flags);
        auto eager = fixture.diver();
        QCOMPARE(eager.start("pond").verdict(), "200");
        eager.move_to(second->port());
        const auto open = eager.begin("pond");
        const auto refused = eager.start("pond");
        QCOMPARE(refused.verdict(), "429 rate-limited");
        const auto wait_s = std::stoi(refused.header("Retry-After"));
        QVERIFY(wait_s >= 1 && wait_s <= 60);
        QCOMPARE(eager.submit(open).verdict(), "200");

        QCOMPARE(fixture.diver().start("pond").verdict(), "200");
        auto disguised = fixture.diver();
        disguised.headers = "X-Forwarded-For: 203.0.113.7\r\n";
        QCOMPARE(disguised.start("pond").verdict(), "429 rate-limited");
        QCOMPARE(fixture.number("SELECT COUNT(*) FROM guests"), 2);

        connect_to(fixture.database)->run("UPDATE start_counts SET since_ms = since_ms - 60000");
        QCOMPARE(eager.start("pond").verdict(), "200");
        QCOMPARE(fixture.number("SELECT COUNT(*) FROM start_counts"), 2);
    }

    void a_trusted_proxy_names_the_client_and_the_scheme() {
        ServerFixture fixture(databases_.next(),
                              {"--address-starts", "1", "--trusted-proxy", "192.0.2.0/24,127.0.0.1"});
        const auto start_from = [&fixture](const std::string& headers) {
            auto guest = fixture.diver();
            guest.headers = headers;
            return guest.start("pond");
        };
        QVERIFY(start_from("X-Forwarded-For: 203.0.113.7\r\nX-Forwarded-Proto: https\r\n")
                    .header("Set-Cookie")
                    .ends_with("; Secure"));
        QCOMPARE(start_from("X-Forwarded-For: 203.0.113.8\r\n").verdict(), "200");
        QCOMPARE(start_from("X-Forwarded-For: 203.0.113.9, 203.0.113.7\r\n").verdict(), "429 rate-limited");
        QCOMPARE(start_from("X-Forwarded-For: 203.0.113.9\r\nX-Forwarded-For: 203.0.113.7\r\n").verdict(),
                 "429 rate-limited");
        QVERIFY(fixture.server->log().contains(" 203.0.113.8 POST /api/run/start 200 "));
    }
};

CREEL_SUITE(StartTest);

} // namespace creel::test

#include "start_test.moc"
