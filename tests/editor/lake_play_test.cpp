#include "content/starter/starter.h"
#include "runtime/player/player_window.h"
#include "tests/support/robot.h"
#include "tests/support/suite.h"

#include <QQuickItem>

namespace creel::test {

class LakePlayTest : public QObject {
    Q_OBJECT

    struct OpenPlayer {
        OpenPlayer() {
            game.set_content(starter_project(), {.spot = "yugurt_lake"});
            game.set_seed(1);
            window.resize(480, 720);
            window.show();
            if (!QTest::qWaitForWindowActive(&window)) {
                throw std::runtime_error("the player did not come up");
            }
            QTest::qWait(500);
        }

        const Angler& angler() const { return game.run()->plan().angler; }
        QVariantList shown(const char* list) const {
            return window.rootObject()->findChild<QQuickItem*>(list)->property("model").toList();
        }
        int pixels(const std::function<bool(QColor)>& fits) const {
            return count_pixels(screenshot(QRect(window.mapToGlobal(QPoint()), window.size())), fits);
        }

        Game game{Game::Host::standalone};
        PlayerWindow window{game};
    };

private Q_SLOTS:
    void a_cast_and_its_duel_are_played_to_the_trophy() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenPlayer player;
        auto& game = player.game;
        press("t Right Down Right Down Right Right Escape");
        QTRY_VERIFY(player.angler().bait == "beetle" && player.angler().size_cap == "small" &&
                    player.angler().level == 3);
        press("space");
        QTRY_VERIFY_WITH_TIMEOUT(game.clash() != nullptr, 15'000);
        QTRY_COMPARE(player.shown("log").size(), 4);
        QVERIFY(player.shown("log").back().toMap()["sum"].toString().contains("+ 1 Beetle ="));
        const auto fish_health = [&player] {
            return player.pixels([](QColor colour) { return colour == QColor(0xd0523f); });
        };
        QTRY_VERIFY(fish_health() > 1000);

        for (int turn = 0; game.clash()->ending == Ending::none; ++turn) {
            turn % 2 == 0 ? click(middle_of(player.window, "move0")) : press("space");
            QTRY_VERIFY(game.clash()->awaits_move() || game.clash()->ending != Ending::none);
        }
        QTRY_COMPARE(game.stage(), Stage::result);
        QTRY_COMPARE(fish_health(), 0);
        QCOMPARE(game.clash()->ending, Ending::landed);
        const auto caught = game.run()->cast().landed.at(0);
        click(middle_of(player.window, "shore"));
        QTRY_COMPARE(player.angler().fortune.catches.size(), 1U);
        const auto trophy = player.angler().fortune.catches.at(0);
        QCOMPARE(trophy.size, "small");
        QCOMPARE(player.angler().fortune.xp, caught.bounty);
        click(middle_of(player.window, "verb2"));
        QTRY_COMPARE(player.angler().fortune.money, caught.bounty + trophy.price);
    }

    void bait_is_found_and_a_rival_is_met_on_the_shore_at_night() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenPlayer player;
        const auto dark = [&player] {
            return player.pixels([](QColor colour) { return colour.lightness() < 70; });
        };
        const auto by_day = dark();
        press("n");
        QTRY_VERIFY(dark() > by_day + 50'000);
        press("s");
        for (int search = 0; search < 10 && player.angler().bait.empty(); ++search) {
            click(middle_of(player.window, "verb0"));
        }
        QCOMPARE(player.angler().fortune.baits.at(player.angler().bait), 1);
        QVERIFY(player.shown("story").at(0).toMap()["outcome"].toString().startsWith("Found"));
        for (int match = 0; match < 10 && player.angler().fortune.money == 0; ++match) {
            click(middle_of(player.window, "verb1"));
        }
        QCOMPARE(std::abs(player.angler().fortune.money), 50);
        QCOMPARE(player.shown("story").size(), 2);
    }
};

CREEL_SUITE(LakePlayTest);

} // namespace creel::test

#include "lake_play_test.moc"
