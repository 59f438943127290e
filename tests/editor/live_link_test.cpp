#include "editor/panels/preview_panel.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QTreeWidget>

namespace creel::test {

class LiveLinkTest : public QObject {
    Q_OBJECT

    static void activate(const QWidget& editor) {
        xdotool({"windowactivate", "--sync", QString::number(editor.winId())});
        QVERIFY(QTest::qWaitForWindowActive(editor.windowHandle()));
    }

    static int red_water() {
        return count_pixels(screenshot(QRect(20, 100, 440, 400)), [](QColor colour) {
            return colour.red() > std::max(colour.green(), colour.blue()) + 40;
        });
    }

    /// The refused code is selected, on Qt Quick's navy.
    static bool offers_to_type_over_the_code() {
        return count_pixels(screenshot(QRect(0, 0, 480, 740)),
                            [](QColor colour) { return colour == QColor(0x000080); }) > 100;
    }

private Q_SLOTS:
    void the_real_player_pairs_takes_an_edit_sends_its_run_and_finds_the_editor_again() {
        auto files = with_field(pond(), "spots/pond", {"depth_ft"}, "20");
        files = with_field(files, "spots/pond", {"layers"}, R"([{"depth_ft": [0, 20]}])");
        OpenEditor editor(files);
        editor.window.findChild<QDockWidget*>("live_dock")->raise();
        settle();
        // Any free port for now, and the same one from then on.
        QVERIFY(in_dialog([&editor] { click(find(editor.window, "live_settings")); },
                          [](QWidget&) { type("0\n"); }));
        press("ctrl+l");
        const auto command = find<QLineEdit>(editor.window, "live_command")->text().split(' ');
        QCOMPARE(command.size(), 5);
        QVERIFY(command[2].startsWith("127.0.0.1:"));
        const auto* status = find<QLabel>(editor.window, "live_status");
        const auto* runs = find<QTreeWidget>(editor.window, "live_runs");

        const RealInput input;
        QProcess player;
        player.start(program_path(command[0]), {command[1], command[2]});
        const auto close = qScopeGuard([&player] {
            player.terminate();
            player.waitForFinished();
        });
        activate_window(player.processId(), "Creel .live");
        type("wrong\n");
        QTRY_VERIFY(status->text().contains("refused"));
        QTRY_VERIFY(offers_to_type_over_the_code());
        type(command[4].toLower() + '\n');
        activate_window(player.processId(), "Pond .live");
        QVERIFY(red_water() < 10'000);

        editor.document().apply(
            Assignment{key_of("spots/pond"), {"layers", std::size_t{0}, "colour"}, "#ff2000"});
        editor.document().apply(Assignment{key_of("fish/bass"), {"points"}, 77});
        press("space");
        QTRY_VERIFY(red_water() > 20'000);
        QTRY_COMPARE(runs->topLevelItemCount(), 1);

        activate(editor.window);
        press("alt+6");
        click(middle_of(*runs, runs->model()->index(0, 2)));
        const auto& game = editor.window.game();
        QTRY_COMPARE(game.stage(), Stage::result);
        const auto& cast = game.run()->cast();
        QCOMPARE(runs->topLevelItem(0)->text(3),
                 cast.hooked.empty() ? QString("Nothing was hooked")
                                     : QStringLiteral("Landed Bass, Score %1").arg(cast.score));
        QVERIFY(editor.window.preview().shows_as_played() && find(editor.window, "timeline_dock") != nullptr);

        press("alt+6 space");
        QTRY_VERIFY(!status->text().startsWith("Linked"));
        editor.document().apply(Assignment{key_of("project"), {"name"}, "Tarn"});
        press("space");
        activate_window(player.processId(), "Tarn .live");
        QVERIFY(!player.readAllStandardError().contains("qml"));
    }

    void a_bad_address_is_wrong_usage() {
        const auto ran = run_program(program_path("creel-player"), {"--live", "studio:port"});
        QVERIFY2(ran.status == 2 && ran.err.contains("HOST:PORT"), qPrintable(ran.err));
    }
};

CREEL_SUITE(LiveLinkTest);

} // namespace creel::test

#include "live_link_test.moc"
