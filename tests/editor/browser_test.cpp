#include "runtime/live/pairing.h"
#include "tests/runtime/leaderboard/support/browser.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QTcpSocket>

namespace creel::test {

class BrowserTest : public QObject {
    Q_OBJECT

    QUrl opened_;

    static bool is_listening(const QHostAddress& host, int port) {
        QTcpSocket socket;
        socket.connectToHost(host, static_cast<quint16>(port));
        return socket.waitForConnected(wait_limit_ms);
    }

    QWidget* play_in_a_browser(OpenEditor& editor) {
        opened_.clear();
        editor.window.activateWindow();
        wait_until([&editor] { return editor.window.isActiveWindow(); }, "the editor to have the focus");
        press("ctrl+shift+l");
        return find(editor.window, "browser_dialog");
    }

public Q_SLOTS:
    void open_url(const QUrl& url) { opened_ = url; }

private Q_SLOTS:
    void initTestCase() { QDesktopServices::setUrlHandler("http", this, "open_url"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("http"); }

    void a_page_takes_each_edit_and_outlasts_an_error_and_a_stop() {
        OpenEditor editor(pond());
        const auto* dialog = play_in_a_browser(editor);
        const auto url = opened_;
        QCOMPARE(find<QLineEdit>(*dialog, "browser_address")->text(), url.toString());
        Browser browser;
        browser.open(url.toString());
        const auto shows = [&browser](const QString& words) {
            return browser.text_of("body").contains(words);
        };
        QTRY_VERIFY(shows("150 ft"));
        browser.evaluate("window.is_the_same_page = true");

        editor.document().apply({key_of("spots/pond"), {"depth_ft"}, 160});
        QTRY_VERIFY(shows("160 ft"));
        editor.document().apply({key_of("spots/pond"), {"fish"}, json(R"(["kraken"])")});
        QTRY_VERIFY(shows("kraken") && shows("160 ft"));
        editor.document().history().undo();
        QTRY_VERIFY(!shows("kraken"));

        click(find(*dialog, "browser_stop"));
        QTRY_VERIFY(shows("Waiting for the editor"));
        editor.document().apply({key_of("spots/pond"), {"depth_ft"}, 170});
        play_in_a_browser(editor);
        QCOMPARE(opened_, url);
        QTRY_VERIFY(shows("170 ft"));
        QCOMPARE(browser.evaluate("window.is_the_same_page"), Value(true));
    }

    void only_who_has_the_address_gets_the_game_and_only_this_machine_until_others_are_let_in() {
        OpenEditor editor(pond());
        const auto* dialog = play_in_a_browser(editor);
        HttpClient client(static_cast<std::uint16_t>(opened_.port()));
        QCOMPARE(client.get(opened_.path().toStdString() + "game.creelpack").status, 200);
        for (const auto* path : {"/", "/game.creelpack", "/0000000000000000/game.creelpack"}) {
            QCOMPARE(client.get(path).status, 404);
        }
        // Another address of this machine, which a server that listens on 127.0.0.1 does not answer at.
        const QHostAddress other("127.0.0.2");
        QVERIFY(!is_listening(other, opened_.port()));
        click(find(*dialog, "browser_network")->mapToGlobal(QPoint(8, 10)));
        const auto words = find<QLabel>(*dialog, "browser_phone")->text();
        QVERIFY(is_listening(other, opened_.port()));
        if (const auto own = network_address()) {
            auto for_phone = opened_;
            for_phone.setHost(own->toString());
            QVERIFY(words.contains(for_phone.toString()));
            const auto picture = editor.sandbox.beside("code.png");
            QVERIFY(find(*dialog, "browser_code")->grab().save(picture));
            QCOMPARE(run_program("zbarimg", {"--quiet", "--nodbus", "--raw", picture}).out.trimmed(),
                     for_phone.toString());
        } else {
            QVERIFY(words.contains("no address"));
        }
        editor.window.files().close();
        QVERIFY(!dialog->isVisible() && !is_listening(QHostAddress::LocalHost, opened_.port()));
    }

    void the_menu_exports_what_the_command_does() {
        OpenEditor editor(pond());
        QVERIFY(in_dialog([] { press("alt+f w"); },
                          [&editor](QWidget& dialog) {
                              type(editor.sandbox.beside("v1.2"));
                              find<QComboBox>(dialog, "web_form")->setFocus();
                              press("Down Down Return");
                          }));
        QCOMPARE(run_creel({"export-web", editor.sandbox.project(), "-o", editor.sandbox.beside("own.html")})
                     .status,
                 0);
        QVERIFY(read_text(editor.sandbox.beside("v1.2.html")) ==
                read_text(editor.sandbox.beside("own.html")));
    }
};

CREEL_SUITE(BrowserTest);

} // namespace creel::test

#include "browser_test.moc"
