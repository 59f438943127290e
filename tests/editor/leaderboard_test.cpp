#include "editor/panels/preview_panel.h"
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

class LeaderboardTest : public QObject {
    Q_OBJECT

    static constexpr int patience_ms = 30'000;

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
        QTRY_COMPARE(game.stage(), Stage::result);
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
        QTRY_VERIFY(editor.window.game().stage() == Stage::playing);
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
        QVERIFY(QTest::qWaitFor(
            [pid] {
                press("alt+p");
                return children_of(pid).size() >= 2;
            },
            patience_ms));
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

CREEL_SUITE(LeaderboardTest);

} // namespace creel::test

#include "leaderboard_test.moc"
