#include "runtime/session/play/game.h"
#include "runtime/player/player_window.h"
#include "tests/support/robot.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QQuickItem>

namespace creel::test {

class CareerPlayTest : public QObject {
    Q_OBJECT

    struct OpenPlayer {
        OpenPlayer(const Files& files, const SaveFile& save, QSize size = {480, 720}) {
            game.career_play().open(content_of(files), save);
            window.resize(size);
            window.show();
            if (!QTest::qWaitForWindowActive(&window)) {
                throw std::runtime_error("the player did not come up");
            }
            QTest::qWait(400);
        }

        void tap(const QString& item) const { click(middle_of(window, item)); }

        /// All the text that is on the screen, or scrolled off it.
        QString words() const {
            QStringList texts;
            for (QList items{window.rootObject()}; !items.isEmpty();) {
                if (const auto* next = items.takeFirst(); next->isVisible()) {
                    texts << next->property("text").toString();
                    items += next->childItems();
                }
            }
            return texts.join('\n');
        }

        Game game{Game::Host::standalone};
        PlayerWindow window{game};
    };

    static Career saved(const SaveFile& file) { return file.load().saved.value_or(SavedGame()).career; }

private Q_SLOTS:
    void a_player_fishes_by_pointer_quits_and_continues_by_key_under_a_newer_pack() {
        QTest::failOnWarning(QRegularExpression(".*"));
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        {
            const OpenPlayer player(valley(), save);
            for (const auto* item : {"new_game", "quest:errand", "fish:brook"}) {
                player.tap(item);
            }
            QTRY_COMPARE(saved(save).fortune.catches.size(), 1U);
            QTRY_VERIFY(player.words().contains("Errand: 1 of 2"));
            player.tap("castAgain");
            QTRY_COMPARE(saved(save).fortune.catches.size(), 2U);
            for (const auto* item : {"leave", "quest:errand", "tab1", "place:falls"}) {
                player.tap(item);
            }
            QVERIFY(saved(save).place == "camp" && player.words().contains("Needs tier 2."));
            for (const auto* item : {"place:town", "shop", "buy:ash_rod", "buy:stakes"}) {
                player.tap(item);
            }
            QTRY_VERIFY((saved(save).gear == std::vector<std::string>{"cane", "stakes"}));
            QVERIFY(player.words().contains("Master the Cane first"));
        }

        auto newer = with_field(valley(), "spots/brook", {"fish"}, R"(["dart"])");
        newer["fish/dart.json"] = R"({"price": 9, "former_ids": ["dace"]})";
        newer.erase("fish/dace.json");
        const OpenPlayer player(with_field(newer, "quests/errand", {"goal"}, "{}"), save, {800, 450});
        press("Return Return");
        QTRY_COMPARE(saved(save).fortune.money, 28);
        press("5");
        QTRY_VERIFY(player.words().contains("Dart"));
    }

    void a_damaged_save_is_named_and_kept_and_the_one_before_it_is_offered() {
        QTest::failOnWarning(QRegularExpression(".*"));
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        QVERIFY(save.store({{.place = "town"}}) && save.store({{.place = "camp"}}));
        write_text(save.path(), "<b>torn</b>");
        const OpenPlayer player(valley(), save);
        QVERIFY(player.words().contains("game.creelsave is damaged") &&
                player.words().contains("The save before it"));
        player.tap("continue");
        player.tap("sleep");
        QTRY_COMPARE(read_text(save.path() + ".kept-1"), "<b>torn</b>");
        QTRY_COMPARE(saved(save).minutes, 360);
    }

    void a_second_window_is_told_and_goes_on_once_the_first_is_closed() {
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        auto first = std::make_unique<Game>(Game::Host::standalone);
        first->career_play().open(content_of(valley()), save);
        first->career_play().start_anew(1);
        const OpenPlayer second(valley(), save);
        QVERIFY(second.words().contains("is open in another window") && !second.words().contains("New game"));
        first->career_play().apply({CareerInput::Type::travel, "town"});
        first.reset();
        second.tap("try_again");
        QTRY_VERIFY(second.words().contains("at Town"));
    }

    void a_boss_that_keeps_winning_shows_its_hint() {
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        const auto files = with_field(valley(), "bosses/old_whiskers", {"hint"}, R"("Shut the gap.")");
        for (const auto losses : {1, 2}) {
            QVERIFY(save.store({{.place = "camp", .boss_losses = {{"old_whiskers", losses}}}}));
            const OpenPlayer player(files, save);
            player.tap("continue");
            QTRY_VERIFY(player.words().contains("It takes only Stink Dough."));
            QCOMPARE(player.words().contains("Shut the gap."), losses == 2);
        }
    }
};

CREEL_SUITE(CareerPlayTest);

} // namespace creel::test

#include "career_play_test.moc"
