#include "content/starter/starter.h"
#include "tests/runtime/session/session_driver.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class FreePlayTest : public QObject {
    Q_OBJECT

    struct LakePlayer : SessionDriver {
        LakePlayer() {
            game.set_content(starter_project(), {.spot = "yugurt_lake"});
            game.set_seed(1);
        }

        const Angler& angler() const { return game.run()->plan().angler; }
    };

private Q_SLOTS:
    void a_cast_and_its_duel_are_played_to_the_trophy() {
        LakePlayer player;
        auto& game = player.game;
        player.keys("T Right Down Right Down Right Right Escape");
        QVERIFY(player.angler().bait == "beetle" && player.angler().size_cap == "small" &&
                player.angler().level == 3);

        player.keys("Space");
        QVERIFY(player.wait_until([&game] { return game.duel_progress() != nullptr; }));
        QVERIFY(player.says("Your chance to win") && player.find("log") == nullptr && player.press("dice"));
        QCOMPARE(player.find("log")->children.size(), 4U);
        QVERIFY(player.says("+ 1 Beetle ="));
        QCOMPARE(player.find("fish_health")->share, 1);
        for (int turn = 0; game.duel_progress()->ending == Ending::none; ++turn) {
            QVERIFY(player.session.take(turn % 2 == 0 ? Command::press("move0") : Command::key("Space")));
            QVERIFY(player.wait_until([&game] {
                return game.duel_progress()->awaits_move() || game.duel_progress()->ending != Ending::none;
            }));
        }
        QCOMPARE(player.find("fish_health")->share, 0);
        QVERIFY(player.wait_for(Stage::result));
        QCOMPARE(game.duel_progress()->ending, Ending::landed);
        const auto caught = game.run()->cast().landed.at(0);

        QVERIFY(player.play({"shore"}));
        QCOMPARE(player.angler().inventory.catches.size(), 1U);
        const auto trophy = player.angler().inventory.catches.at(0);
        QCOMPARE(trophy.size, "small");
        QCOMPARE(player.angler().inventory.xp, caught.bounty);
        QVERIFY(player.press("verb2"));
        QCOMPARE(player.angler().inventory.money, caught.bounty + trophy.price);
    }

    void bait_is_found_on_the_shore_at_night_and_a_rival_wants_a_stake() {
        LakePlayer player;
        player.keys("N S");
        QVERIFY(player.angler().night);
        for (int search = 0; search < 10 && player.angler().bait.empty(); ++search) {
            QVERIFY(player.press("verb0"));
        }
        QCOMPARE(player.angler().inventory.baits.at(player.angler().bait), 1);
        QVERIFY(player.says("Found: "));
        QVERIFY(!player.press("verb1") && player.angler().inventory.money == 0);
    }

    void a_match_on_the_shore_never_takes_more_than_is_at_hand() {
        LakePlayer player;
        player.game.change_angler([](Angler& angler) { angler.inventory.money = 60; });
        player.keys("S");
        for (int match = 0; match < 200 && player.press("verb1"); ++match) {
            QCOMPARE(player.find("shore_rolls")->children.size(), 2U);
            QVERIFY(player.angler().inventory.money >= 0);
        }
        QCOMPARE(player.angler().inventory.money, 10);
    }

    void a_player_picks_tackle_and_is_told_why_a_fish_was_lost() {
        SessionDriver player;
        player.session.open(content_of(with_field(mill_pond(), "fish/old_whiskers", {"tile"},
                                                  R"({"stamina": 24, "seeks": "snag", "wander": 0})")),
                            nullptr);
        QVERIFY(player.press_all({"tackle", "next0"}));
        // The menu under the open one takes nothing.
        QVERIFY(!player.press("cast") && player.press("done"));
        QCOMPARE(player.game.run()->plan().angler.bait, "stink_dough");

        player.keys("Space");
        QVERIFY(player.go_on() && player.wait_for(Stage::result));
        QCOMPARE(player.game.run()->cast().hooked.at(0).ending, Ending::snagged);
        QVERIFY(player.words("reason").find("Snag") != std::string::npos);
    }

    void a_pad_that_is_held_past_the_end_of_a_dive_still_lets_go() {
        SessionDriver player;
        player.session.open(content_of(pond()), nullptr);
        player.keys("Space");
        QVERIFY(player.session.take(Command::press("steer_left")) && player.wait_for(Stage::result));
        QVERIFY(player.game.run()->cast().dive.x < 0 && player.find("steer_left") == nullptr);
        player.session.take({Command::Type::release, "steer_left"});
        player.pause();

        player.keys("Space");
        QVERIFY(player.game.is_diving() && player.game.run()->recording().inputs.empty());
    }

    void a_pause_stops_time_and_leaving_the_window_pauses() {
        SessionDriver player;
        player.session.open(content_of(pond()), nullptr);
        player.keys("Space");
        player.tick();
        player.session.take({Command::Type::leave_window});
        player.tick();
        QVERIFY(!player.session.needs_frames() && player.game.run()->cast().tick == 1);
        QVERIFY(player.press("resume"));
        player.tick();
        QCOMPARE(player.game.run()->cast().tick, 2);
    }
};

CREEL_SUITE(FreePlayTest);

} // namespace creel::test

#include "free_play_test.moc"
