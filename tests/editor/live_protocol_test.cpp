#include "content/model/kinds/playtest.h"
#include "runtime/live/live_client.h"
#include "runtime/live/live_host.h"
#include "runtime/replay/replay.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QtEndian>

namespace creel::test {

constexpr auto live_code = "7KQ2-M90D";

struct Linked {
    Linked() {
        host.publish(content_of(pond()));
        QVERIFY(host.listen(QHostAddress::LocalHost, 0, live_code));
        client = std::make_unique<LiveClient>(LiveAddress{"127.0.0.1", host.port()});
        QObject::connect(client.get(), &LiveClient::content_arrived,
                         [this](const Snapshot& content) { received.push_back(content); });
        QObject::connect(&host, &LiveHost::run_arrived, [this](const LiveRun& run) { runs.push_back(run); });
    }

    bool has(const Files& files) const {
        return !received.empty() && received.back().edit_towards(content_of(files)).empty();
    }

    std::vector<Snapshot> received;
    std::vector<LiveRun> runs;
    LiveHost host;
    std::unique_ptr<LiveClient> client;
};

QByteArray framed(const QByteArray& text) {
    QByteArray length(4, '\0');
    qToBigEndian(static_cast<quint32>(text.size()), length.data());
    return length + text;
}

class LiveProtocolTest : public QObject {
    Q_OBJECT

    static Run a_cast() {
        return {.seed = 7, .inputs = {{CareerInput::Type::cast, "pond", {.seed = 7, .ticks = 30}}}};
    }

private Q_SLOTS:
    void edits_arrive_whole_and_playtests_stay_behind() {
        Linked link;
        link.client->pair("7kq2 m9od");
        QTRY_VERIFY(link.has(pond()));
        QCOMPARE(link.host.players().size(), 1);

        auto files = with_field(pond(), "fish/bass", {"weight_lb"}, "0.1");
        files.erase("fish/pike.json");
        for (int index = 0; index < 3000; ++index) {
            files["fish/f" + std::to_string(index) + ".json"] = R"({"description": "Щука"})";
        }
        auto with_private = files;
        with_private["playtests/mine.json"] = "{}";
        link.host.publish(content_of(with_private));
        QTRY_VERIFY(link.has(files));
        QCOMPARE(link.received.size(), 2U);
    }

    void a_wrong_code_gets_no_content_and_can_be_corrected() {
        Linked link;
        const QSignalSpy refusals(&link.host, &LiveHost::refused);
        for (const auto* wrong : {"", "7KQ2-M90E"}) {
            link.client->pair(wrong);
            QTRY_COMPARE(link.client->state(), LiveClient::State::wrong_code);
        }
        QVERIFY(link.received.empty() && link.host.players().isEmpty());
        QCOMPARE(refusals.size(), 2);
        link.client->pair(live_code);
        QTRY_VERIFY(link.has(pond()));
    }

    void strangers_are_cut_off_with_nothing_and_hold_up_no_one() {
        Linked link;
        QTcpSocket silent;
        silent.connectToHost(QHostAddress::LocalHost, link.host.port());
        for (const auto& [bytes, answer] : std::vector<std::pair<QByteArray, QByteArray>>{
                 {"GET / HTTP/1.1\r\n\r\n", ""},
                 {framed("{]"), ""},
                 {framed(QByteArray(2000, ' ')), ""},
                 {framed(R"({"type": "run", "playtest": "{}"})"), "code"},
                 {framed(R"({"type": "hello", "link": 2, "rules": 1, "code": "7KQ2-M90D"})"), "version"}}) {
            QTcpSocket stranger;
            stranger.connectToHost(QHostAddress::LocalHost, link.host.port());
            stranger.write(bytes);
            QTRY_COMPARE(stranger.state(), QAbstractSocket::UnconnectedState);
            const auto heard = stranger.readAll();
            QVERIFY(heard.isEmpty() == answer.isEmpty() && heard.contains(answer) && !heard.contains("fish"));
        }
        link.client->pair(live_code);
        QTRY_VERIFY(link.has(pond()));
        QVERIFY(link.runs.empty() && silent.readAll().isEmpty());
    }

    void a_run_comes_back_with_the_content_that_it_was_played_on() {
        Linked link;
        link.client->pair(live_code);
        QTRY_VERIFY(link.has(pond()));
        link.host.publish(content_of(with_field(pond(), "fish/bass", {"points"}, "77")));
        QVERIFY(link.client->send_run(link.received.back(), a_cast()));
        QTRY_COMPARE(link.runs.size(), 1U);
        const auto played_on = link.runs.front().content.value_or(Snapshot());
        const auto replayed = replay(played_on, content_hash(played_on), link.runs.front().playtest);
        QVERIFY(replayed.same_content && !replayed.difference && replayed.last_cast);
    }

    void it_reconnects_catches_up_and_sends_what_waited() {
        Linked link;
        link.client->pair(live_code);
        QTRY_VERIFY(link.has(pond()));
        const auto port = link.host.port();
        link.host.stop();
        QTRY_COMPARE(link.client->state(), LiveClient::State::connecting);
        QVERIFY(link.client->send_run(link.received.back(), a_cast()));
        auto files = pond();
        files.erase("fish/pike.json");
        link.host.publish(content_of(files));
        QVERIFY(link.host.listen(QHostAddress::LocalHost, port, live_code));
        QTRY_VERIFY(link.has(files));
        QTRY_COMPARE(link.runs.size(), 1U);
        QVERIFY(!LiveHost().listen(QHostAddress::LocalHost, port, live_code));
    }

    void addresses_are_read_as_people_write_them() {
        for (const auto& [text, expected] : std::map<QString, QString>{{"studio:9000", "studio:9000"},
                                                                       {"studio", "studio:7461"},
                                                                       {"[::1]:5", "[::1]:5"},
                                                                       {"a:b", ""},
                                                                       {":5", ""},
                                                                       {"a:70000", ""},
                                                                       {"http://a", ""}}) {
            const auto address = LiveAddress::parse(text);
            QCOMPARE(address ? address->text() : QString(), expected);
        }
    }
};

CREEL_SUITE(LiveProtocolTest);

} // namespace creel::test

#include "live_protocol_test.moc"
