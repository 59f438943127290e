#include "content/model/game_id.h"
#include "content/starter/starter.h"
#include "runtime/pipeline/saves/open_save.h"
#include "runtime/player/player_window.h"
#include "runtime/player/session_runner.h"
#include "tests/runtime/leaderboard/support/served_game.h"
#include "tests/support/robot.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QMimeData>
#include <QQuickItem>

namespace creel::test {

/// What only the drawing can show. What the screens say and do is tested through the session.
class PlayerWindowTest : public QObject {
    Q_OBJECT

    static constexpr int patience_ms = 30'000;

    struct ShownPlayer : SessionRunner {
        explicit ShownPlayer(QSize size = {480, 720}) : SessionRunner(Game::Host::standalone) {
            window.resize(size);
            window.show();
            if (!QTest::qWaitForWindowActive(&window, patience_ms)) {
                throw std::runtime_error("the player did not come up");
            }
        }

        void tap(const QString& item) const { click(middle_of(window, item)); }

        int pixels(const std::function<bool(QColor)>& fits) const {
            return count_pixels(screenshot(QRect(window.mapToGlobal(QPoint()), window.size())), fits);
        }

        QList<const QQuickItem*> items() const {
            QList<const QQuickItem*> all{window.rootObject()};
            for (qsizetype index = 0; index < all.size(); ++index) {
                std::ranges::copy(all[index]->childItems(), std::back_inserter(all));
            }
            return all;
        }

        const QQuickItem* item(const QString& name) const {
            const auto all = items();
            const auto found = std::ranges::find(all, name, &QQuickItem::objectName);
            return found == all.end() ? nullptr : *found;
        }

        PlayerWindow window{session()};
    };

    static void launch_and_dive(const ServedGame& served, const QString& name, int run) {
        QProcess player;
        player.setEnvironment(QProcess::systemEnvironment()
                              << "XDG_DATA_HOME=" + served.folder.beside("data"));
        player.start(program_path("creel-player"), {served.path, "--server", served.address()});
        const auto close = qScopeGuard([&player] {
            player.terminate();
            player.waitForFinished();
        });
        const RealInput keyboard;
        activate_window(player.processId(), "Quick Dives");
        press("l");
        if (!name.isEmpty()) {
            type(name + '\n');
        }
        press("space");
        QTRY_COMPARE_WITH_TIMEOUT(served.ask("/api/runs/" + std::to_string(run)).status, 200, patience_ms);
        QVERIFY(!player.readAllStandardError().contains("qml"));
    }

private Q_SLOTS:
    void a_saved_game_is_dropped_on_the_window() {
        const Sandbox sandbox;
        const SaveFile own(sandbox.beside("own.creelsave"));
        const SaveFile dropped(sandbox.beside("dropped.creelsave"));
        QVERIFY(dropped.store({{.place = "town"}}));
        ShownPlayer player;
        const auto content = content_of(valley());
        player.session().open(content, std::make_unique<OpenSave>(own, game_id(content)));
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(dropped.path())});
        QDropEvent drop({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&player.window, &drop);
        QTRY_VERIFY(player.item("continue") != nullptr);
        QCOMPARE(own.load().saved.value_or(SavedGame()).career.place, "town");
    }

    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void the_lake_darkens_at_night_and_a_duel_shows_the_fishs_health() {
        ShownPlayer player;
        auto& game = player.game();
        game.set_content(starter_project(), {.spot = "yugurt_lake"});
        game.set_seed(1);
        const auto dark = [&player] {
            return player.pixels([](QColor colour) { return colour.lightness() < 70; });
        };
        QTRY_VERIFY(player.pixels([](QColor colour) { return colour.lightness() > 180; }) > 20'000);
        const auto by_day = dark();
        press("n");
        QTRY_VERIFY(dark() > by_day + 50'000);

        press("n t Right Down Right Down Right Right Escape space");
        while (game.duel_progress() == nullptr) {
            QCOMPARE(game.stage(), Stage::playing);
            player.tap("hurry");
        }
        const auto health = [&player] {
            return player.pixels([](QColor colour) { return colour == QColor(0xd0523f); });
        };
        QTRY_VERIFY(health() > 1000);
        game.leave();
        QTRY_COMPARE(health(), 0);
    }

    void a_career_is_played_by_pointer_and_its_names_stay_plain_text() {
        const QString markup = "<b>Camp</b> &amp; %1";
        ShownPlayer player;
        auto& career = player.game().career_play();
        career.visit(
            content_of(with_field(valley(), "places/camp", {"name"}, '"' + markup.toStdString() + '"')), {});
        for (const auto* item : {"host", "quest:errand", "tab1"}) {
            player.tap(item);
        }
        QCOMPARE(player.item("place")->property("text").toString(), markup);
        QCOMPARE(player.item("place")->property("textFormat").toInt(), int{Qt::PlainText});
        player.tap("go:town");
        QVERIFY(career.career().place == "town" && career.career().quests.contains("errand"));
    }

    void every_page_fits_the_window_and_keys_bring_a_far_row_into_view() {
        for (const auto size : {QSize(300, 300), QSize(480, 720), QSize(900, 420)}) {
            ShownPlayer player(size);
            player.game().career_play().visit(starter_project(), "millbridge");
            const QRectF window(QPointF(-1, -1), QSizeF(size) + QSizeF(2, 2));
            for (const auto* tab : {"tab2", "tab3", "tab4", "tab5", "tab1"}) {
                player.tap(tab);
                QTRY_VERIFY(player.item("page") != nullptr);

                for (const auto* name : {"status", "page", "tab5"}) {
                    const auto* item = player.item(name);
                    QVERIFY2(window.contains(item->mapRectToScene(item->boundingRect())), name);
                }
            }
            press(QStringLiteral("Down ").repeated(30).trimmed());
            QTRY_VERIFY(player.item("go:the_wreck") != nullptr);
            const auto* last_road = player.item("go:the_wreck");
            QTRY_VERIFY(window.contains(last_road->mapRectToScene(last_road->boundingRect())));
        }
    }

    void the_real_player_dives_onto_the_real_board_and_is_the_same_guest_next_time() {
        const ServedGame served;
        launch_and_dive(served, "Heron", 1);
        launch_and_dive(served, {}, 2);
        const auto leaders = served.ask("/api/leaders?spot=pond");
        QCOMPARE(leaders.number({"total"}), 1);
        QCOMPARE(leaders.text({"leaders", std::size_t{0}, "name"}), "Heron");

        const auto refused =
            run_program(program_path("creel-player"), {served.path, "--server", "ftp://127.0.0.1"});
        QVERIFY2(refused.status == 2 && refused.err.contains("not a server's address"),
                 qPrintable(refused.err));
    }
};

CREEL_SUITE(PlayerWindowTest);

} // namespace creel::test

#include "player_window_test.moc"
