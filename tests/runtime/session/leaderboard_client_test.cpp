#include "runtime/leaderboard/client/address.h"
#include "runtime/leaderboard/client/http_link.h"
#include "runtime/session/ranked/outbox.h"
#include "tests/runtime/leaderboard/support/diver.h"
#include "tests/runtime/session/session_driver.h"
#include "tests/support/suite.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace creel::test {

class LeaderboardClientTest : public QObject {
    Q_OBJECT

    static constexpr int patience_ms = 30'000;

    /// Gives its answers in turn, and then none.
    struct ScriptedServer {
        explicit ScriptedServer(QByteArrayList script) : answers(std::move(script)) {
            listener.listen(QHostAddress::LocalHost);
            connect(&listener, &QTcpServer::newConnection, &listener, [this] {
                auto* socket = listener.nextPendingConnection();
                connect(
                    socket, &QTcpSocket::readyRead, socket,
                    [this, socket] {
                        requests << socket->readAll();
                        if (!answers.isEmpty()) {
                            socket->write(answers.takeFirst());
                            socket->disconnectFromHost();
                        }
                    },
                    Qt::SingleShotConnection);
            });
        }

        QUrl root() const {
            return leaderboard_address(QStringLiteral("127.0.0.1:%1/games/creel").arg(listener.serverPort()))
                .value()
                .root;
        }

        QByteArrayList answers;
        QByteArrayList requests;
        QTcpServer listener;
    };

    static QByteArray http(int status, const QByteArray& body, const QByteArray& headers = {}) {
        return "HTTP/1.1 " + QByteArray::number(status) +
               " X\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n" +
               headers + "\r\n" + body;
    }

    static QString outcome_of_start(ranked::Link& link) {
        QString outcome;
        ranked::Client(link).start(
            "pond", "hash", 1, "Jo", [&outcome](const ranked::Answer<ranked::Ticket>& ticket) {
                outcome = QString::fromStdString(ticket ? ticket->token : ticket.error().message.text());
            });
        return QTest::qWaitFor([&outcome] { return !outcome.isEmpty(); }, patience_ms) ? outcome
                                                                                       : "no callback";
    }

private Q_SLOTS:
    void an_address_may_be_spelt_in_many_ways() {
        for (const auto* typed : {"LocalHost/a%20b", " http://localhost:80/a%20b// ",
                                  "localhost/a%20b/leaders?spot=x#y", "localhost/a%20b/api/runs/17/replay"}) {
            QCOMPARE(leaderboard_address(typed).value().root.toEncoded(), "http://localhost/a%20b/");
        }
        QCOMPARE(leaderboard_address("https://[::1]:8/api/runs/17").value().run_id,
                 std::optional<std::int64_t>(17));
        for (const auto* typed : {"", "file:///tmp", "localhost:x", "two words", "http://"}) {
            QVERIFY2(!leaderboard_address(typed), typed);
        }
    }

    void the_client_says_what_is_wrong_with_any_answer() {
        const QByteArray ticket = R"({"run_token": "good", "seed": 4294967295, "expires_in_s": 9})";
        const QList<std::pair<QByteArray, QString>> cases{
            {http(200, ticket, "Set-Cookie: other=1\r\nSet-Cookie: creel_guest=abc; HttpOnly\r\n"), "good"},
            {http(200, "<html>Sign in</html>"), "not a leaderboard's"},
            {http(200, "[]"), "run_token"},
            {http(200, QByteArray(ticket).replace("295", "296")), "seed"},
            {http(200, QByteArray(ticket).replace("9}", "0.5}")), "expires_in_s"},
            {http(200, ticket).chopped(5), "cannot be reached"},
            {http(200, QByteArray(6'000'000, ' ')), "too large"},
            {http(302, "", "Location: /elsewhere\r\n"), "status 302"},
            {http(502, "Bad Gateway"), "status 502"},
            {http(429, R"({"code": "rate-limited", "error": "Too\nmany %1\u202e."})"), "Too many %1."}};
        ScriptedServer server({});
        ranked::HttpLink link(server.root(), std::nullopt, std::chrono::milliseconds(patience_ms));
        for (const auto& [answer, words] : cases) {
            server.answers = {answer};
            const auto outcome = outcome_of_start(link);
            QVERIFY2(outcome.contains(words), qPrintable(words + " / " + outcome));
        }
        QVERIFY(server.requests.back().startsWith("POST /games/creel/api/run/start "));
        QVERIFY(server.requests.back().contains("creel_guest=abc\r\n"));
        ranked::HttpLink hasty(server.root(), std::nullopt, std::chrono::milliseconds(50));
        QVERIFY(outcome_of_start(hasty).contains("too long"));
    }

    void the_outbox_tries_again_only_while_that_may_help() {
        const Sandbox folder;
        ScriptedServer server({http(422, R"({"code": "too-soon", "error": "Soon."})", "Retry-After: 1\r\n"),
                               http(422, R"({"code": "wrong-score", "error": "Wrong."})"), http(503, "")});
        const ranked::GuestFile guest(folder.beside("guests"), server.root());
        ranked::HttpLink link(server.root(), ranked::GuestFile(folder.beside("guests"), server.root()));
        TestPlatform platform;
        QStringList heard;
        ranked::Outbox outbox(link, platform, [&heard](const auto& answer) {
            heard << QString::fromStdString(answer.error().message.text());
        });
        outbox.send({Value::Object(), 900'000});
        QTRY_COMPARE_WITH_TIMEOUT(heard, QStringList{"Soon."}, patience_ms);
        platform.clock_ms = 1000;
        outbox.poll();
        QTRY_COMPARE_WITH_TIMEOUT(heard, QStringList({"Soon.", "Wrong."}), patience_ms);
        QVERIFY(!outbox.is_waiting());
        outbox.send({Value::Object(), platform.clock_ms});
        QTRY_VERIFY_WITH_TIMEOUT(!outbox.is_waiting(), patience_ms);
        QVERIFY(heard.back().contains("ran out"));

        write_text(guest.path(), "{\"name\": ");
        QVERIFY(ranked::GuestFile(folder.beside("guests"), server.root()).guest.trouble);
        QCOMPARE(read_text(guest.path() + ".damaged"), "{\"name\": ");
        ranked::GuestFile unwritable(guest.path() + ".damaged/below", server.root());
        unwritable.store();
        QVERIFY(unwritable.guest.trouble);
    }

    void a_restless_mouse_stays_within_the_servers_limit() {
        const auto content = content_of(quick_dives());
        const auto spot = content.find(key_of("spots/pond"));
        auto dive = ranked_dive(content, spot, 7);
        for (int move = 0; !dive.cast().finished; ++move) {
            QVERIFY(dive.apply(move % 3001 == 3000 ? Input::tick() : Input::aim(move % 4001)));
        }
        QVERIFY(dive.recording().inputs.size() > most_ranked_inputs);
        auto again = ranked_dive(content, spot, 7);
        QVERIFY(again.follow(inputs_from_json(ranked::submission_of("token", dive)["inputs"], 7).value()));
        QCOMPARE(again.checksum(), dive.checksum());
    }
};

CREEL_SUITE(LeaderboardClientTest);

} // namespace creel::test

#include "leaderboard_client_test.moc"
