#include "editor/shell/preview_panel.h"
#include "runtime/net/board/board_address.h"
#include "runtime/net/board/outbox.h"
#include "tests/runtime/leaderboard/support/diver.h"
#include "tests/runtime/leaderboard/support/server_process.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

#include <csignal>

namespace creel::test {

class BoardTest : public QObject {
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
            return board_address(QStringLiteral("127.0.0.1:%1/games/creel").arg(listener.serverPort()))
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

    static QString outcome_of_start(board::Client& client) {
        QString outcome;
        client.start("pond", "hash", "Jo", [&outcome](const board::Answer<board::Ticket>& ticket) {
            outcome = QString::fromStdString(ticket ? ticket->token : ticket.error().message.text());
        });
        return QTest::qWaitFor([&outcome] { return !outcome.isEmpty(); }, patience_ms) ? outcome
                                                                                       : "no callback";
    }

    static QString label_text(const QWidget& parent, const QString& name) {
        return find<QLabel>(parent, name)->text();
    }

    static bool is_alive(const QString& pid) {
        QFile command("/proc/" + pid + "/cmdline");
        return command.open(QIODevice::ReadOnly) && command.readAll().contains("creel-");
    }

    /// Those that are programs of Creel.
    static QStringList children_of(qint64 parent) {
        auto pids = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
        pids.removeIf([parent](const QString& pid) {
            QFile status("/proc/" + pid + "/status");
            return !status.open(QIODevice::ReadOnly) ||
                   !status.readAll().contains("PPid:\t" + QByteArray::number(parent) + '\n') ||
                   !is_alive(pid);
        });
        return pids;
    }

private Q_SLOTS:
    void an_address_may_be_spelt_in_many_ways() {
        for (const auto* typed : {"LocalHost/a%20b", " http://localhost:80/a%20b// ",
                                  "localhost/a%20b/leaders?spot=x#y", "localhost/a%20b/api/runs/17/replay"}) {
            QCOMPARE(board_address(typed).value().root.toEncoded(), "http://localhost/a%20b/");
        }
        QCOMPARE(board_address("https://[::1]:8/api/runs/17").value().run_id,
                 std::optional<std::int64_t>(17));
        for (const auto* typed : {"", "file:///tmp", "localhost:x", "two words", "http://"}) {
            QVERIFY2(!board_address(typed), typed);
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
        board::Client client(server.root(), std::chrono::milliseconds(patience_ms));
        for (const auto& [answer, words] : cases) {
            server.answers = {answer};
            const auto outcome = outcome_of_start(client);
            QVERIFY2(outcome.contains(words), qPrintable(words + " / " + outcome));
        }
        QVERIFY(server.requests.back().startsWith("POST /games/creel/api/run/start "));
        QVERIFY(server.requests.back().contains("creel_guest=abc\r\n"));
        board::Client hasty(server.root(), std::chrono::milliseconds(50));
        QVERIFY(outcome_of_start(hasty).contains("too long"));
    }

    void the_outbox_tries_again_only_while_that_may_help() {
        const Sandbox folder;
        ScriptedServer server({http(422, R"({"code": "too-soon", "error": "Soon."})", "Retry-After: 1\r\n"),
                               http(422, R"({"code": "wrong-score", "error": "Wrong."})"), http(503, "")});
        board::Client client(server.root());
        board::GuestFile guest(folder.beside("guests"), server.root());
        QStringList heard;
        board::Outbox outbox(client, guest, [&heard](const auto& answer) {
            heard << QString::fromStdString(answer.error().message.text());
        });
        outbox.send({Value::Object(), QDateTime::currentDateTimeUtc().addSecs(900)});
        QTRY_COMPARE_WITH_TIMEOUT(heard, QStringList({"Soon.", "Wrong."}), patience_ms);
        QVERIFY(!outbox.is_waiting());
        outbox.send({Value::Object(), QDateTime::currentDateTimeUtc()});
        QTRY_VERIFY_WITH_TIMEOUT(!outbox.is_waiting(), patience_ms);
        QVERIFY(heard.back().contains("ran out"));

        write_text(guest.path(), "{\"name\": ");
        QVERIFY(board::GuestFile(folder.beside("guests"), server.root()).trouble());
        QCOMPARE(read_text(guest.path() + ".damaged"), "{\"name\": ");
        board::GuestFile unwritable(guest.path() + ".damaged/below", server.root());
        unwritable.store();
        QVERIFY(unwritable.trouble());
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
        QVERIFY(again.follow(inputs_from_json(board::submission_of("token", dive)["inputs"], 7).value()));
        QCOMPARE(again.checksum(), dive.checksum());
    }

    void a_designer_serves_unsaved_edits_and_opens_a_run_in_the_timeline() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor(quick_dives());
        editor.document().apply(Assignment{key_of("fish/bass"), {"points"}, 9});
        const auto path = qgetenv("PATH");
        const auto restore = qScopeGuard([&path] { qputenv("PATH", path); });
        const bool is_installed = !QStandardPaths::findExecutable("creel-server").isEmpty();
        OpenEditor::jump_to("local leaderboard");
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activeWindow() != nullptr &&
                                     QApplication::activeWindow()->objectName() == "local_server",
                                 patience_ms);
        const auto& panel = *QApplication::activeWindow();
        const auto* address = panel.findChild<QLineEdit*>("address");
        if (!is_installed) {
            QVERIFY(label_text(panel, "warning").contains("neither beside the editor nor on the PATH"));
            qputenv("PATH", CREEL_BIN_DIR ":" + path);
            press("alt+r");
        }
        QTRY_VERIFY_WITH_TIMEOUT(!address->text().isEmpty() && panel.isActiveWindow(), patience_ms);
        const auto port = static_cast<std::uint16_t>(QUrl(address->text()).port());
        Diver diver(port, editor.document().content());
        const auto played = diver.begin("tarn", "<i>Otter</i>");
        QCOMPARE(diver.submit(played).status, 200);

        editor.document().apply(Assignment{key_of("fish/bass"), {"points"}, 11});
        QTRY_COMPARE(label_text(panel, "state"), "Serving earlier content");
        QVERIFY(in_dialog([] { press("alt+b"); },
                          [](QWidget& dialog) {
                              QTRY_VERIFY(
                                  label_text(dialog, "status")
                                      .contains("Nobody has dived here yet. The server has other content"));
                              press("alt+r 7 Return");
                              QTRY_VERIFY(label_text(dialog, "status").contains("no run"));
                              press("alt+p Down");
                              const auto* leaders = find<QTreeWidget>(dialog, "leaders");
                              QTRY_COMPARE(leaders->topLevelItemCount(), 1);
                              QCOMPARE(leaders->topLevelItem(0)->text(1), "<i>Otter</i>");
                              press("alt+r BackSpace Return");
                          }));
        auto& game = editor.window.game();
        QTRY_COMPARE(game.screen(), Game::Screen::Result);
        QVERIFY(game.run()->recording() == played.recording && game.run()->cast().score == played.score);
        QVERIFY(editor.window.preview().shows_as_played());
        QTRY_VERIFY(label_text(editor.window, "remark").contains("by <i>Otter</i>"));
        QVERIFY(label_text(editor.window, "remark").contains("other content"));

        click(find(editor.window, "local_server_state"));
        QTRY_VERIFY(panel.isActiveWindow());
        press("alt+r");
        QTRY_COMPARE_WITH_TIMEOUT(label_text(panel, "state"), "Serving the current content", patience_ms);
        QTRY_VERIFY(panel.isActiveWindow());
        QCOMPARE(Diver(port, editor.document().content()).dive("tarn").status, 200);
        const auto server = children_of(QCoreApplication::applicationPid()).value(0);
        QVERIFY(is_alive(server));
        press("alt+t");
        QTRY_VERIFY(!is_alive(server) && address->text().isEmpty());
        QTRY_VERIFY(panel.isActiveWindow());
        press("alt+r");
        QTRY_VERIFY_WITH_TIMEOUT(!address->text().isEmpty() && panel.isActiveWindow(), patience_ms);
        const auto second = children_of(QCoreApplication::applicationPid()).value(0).toInt();
        QVERIFY(second > 0 && kill(second, SIGKILL) == 0);
        QTRY_VERIFY(label_text(panel, "warning").contains("ended by itself"));

        editor.document().apply(Assignment{key_of("spots/pond"), {"fish"}, json(R"(["nothing"])")});
        QVERIFY(in_dialog([] { press("alt+r"); },
                          [](QWidget& box) {
                              QVERIFY(qobject_cast<QMessageBox*>(&box) != nullptr);
                              press("Return");
                          }));
        QCOMPARE(label_text(panel, "state"), "Stopped");
    }

    void a_link_opens_a_run_of_other_content_unless_its_spot_is_missing() {
        const Sandbox folder;
        ServerProcess server(pack_of(quick_dives(), folder.beside("game.creelpack")));
        Diver diver(server.port(), content_of(quick_dives()));
        QVERIFY(diver.dive("pond").status == 200 && diver.dive("tarn").status == 200);
        OpenEditor editor(pond());
        const auto open_link = [&server](const QString& route) {
            return in_dialog([] { OpenEditor::jump_to("browse a leaderboard"); },
                             [&](QWidget&) { type(server.url() + route + '\n'); });
        };
        QVERIFY(open_link("/api/runs/1"));
        QTRY_VERIFY(editor.window.game().screen() == Game::Screen::Playing);
        QTRY_VERIFY(label_text(editor.window, "remark").contains("other content"));

        QString refusal;
        QTimer reader;
        reader.callOnTimeout([&refusal] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                refusal = box->text() + box->informativeText();
                box->accept();
            }
        });
        reader.start(50);
        QVERIFY(open_link("/api/runs/2"));
        QTRY_VERIFY(refusal.contains("a spot that this project lacks"));
    }

    void the_server_and_the_player_end_with_a_killed_editor_and_the_next_removes_their_folder() {
        const Sandbox sandbox(quick_dives());
        QProcess editor;
        editor.setEnvironment(QProcess::systemEnvironment()
                              << "TMPDIR=" + sandbox.beside({}) << "XDG_DATA_HOME=" + sandbox.beside("data"));
        editor.start(program_path("creel-editor"), {sandbox.project()});
        const auto pid = editor.processId();
        const auto close = qScopeGuard([&editor] {
            editor.kill();
            editor.waitForFinished();
        });
        const RealInput keyboard;
        activate_window(pid, "Quick Dives");
        press("alt+p v");
        activate_window(pid, "Local leaderboard");
        // The button wakes once the server serves.
        for (int attempt = 0; attempt < 100 && children_of(pid).size() < 2; ++attempt) {
            press("alt+p");
            QTest::qWait(250);
        }
        const auto children = children_of(pid);
        QVERIFY(children.size() >= 2);
        editor.kill();
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::none_of(children, is_alive), patience_ms);

        const auto leftovers = [&sandbox] {
            return QDir(sandbox.beside({})).entryList({".creel-*.part"}, QDir::Dirs | QDir::Hidden).size();
        };
        QCOMPARE(leftovers(), 1);
        editor.waitForFinished();
        editor.start(program_path("creel-editor"), {});
        QTRY_COMPARE_WITH_TIMEOUT(leftovers(), 0, patience_ms);
    }
};

CREEL_SUITE(BoardTest);

} // namespace creel::test

#include "board_test.moc"
