#include "content/model/game_id.h"
#include "content/model/json/json_writer.h"
#include "runtime/core/ticks.h"
#include "runtime/leaderboard/client/guest_file.h"
#include "tests/runtime/session/saved_player.h"
#include "tests/support/lake.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

class SavedCastTest : public QObject {
    Q_OBJECT

    /// A career whose only place has the spot.
    static Files around(Files files, const std::string& spot) {
        files["places/camp.json"] = R"({"cell": [0, 0]})";
        return with_field(files, "places/camp", {"spots"}, write_json(Value::List{spot}));
    }

    /// Some ticks, with whatever input the cast takes.
    static void play(Game& game, int steps) {
        for (int step = 0; step < steps && game.stage() == Stage::playing; ++step) {
            if (!awaits_turn(game.run()->plan(), game.run()->cast())) {
                game.step();
            } else if (game.set_paused(false); game.duel_progress() != nullptr) {
                game.move({Move::Type::strike}, Device::key);
            } else {
                game.act(Action::wait(), Device::key);
            }
        }
    }

private Q_SLOTS:
    void a_cast_of_every_kind_goes_on_where_it_was_and_is_booked_once() {
        const Career baited{.place = "camp",
                            .inventory = {.owned = {"cane"}, .baits = {{"stink_dough", 1}}},
                            .gear = {"cane"},
                            .bait = "stink_dough"};
        auto in_turns = baited;
        in_turns.turn_based = true;
        const Career with_a_rod{
            .seed = 3, .minutes = 720, .place = "camp", .inventory = {.owned = {"rod"}}, .gear = {"rod"}};
        for (const auto& [files, career, spot, steps] :
             {std::tuple{valley(), baited, "mill_pond", 70},
              {valley(), in_turns, "mill_pond", 2},
              {valley(), Career{.place = "camp"}, "brook", 2},
              {around(pond(), "pond"), Career{.place = "camp"}, "pond", 40},
              {around(lake(), "lake"), with_a_rod, "lake", 2}}) {
            const Sandbox sandbox;
            const SaveFile save(sandbox.beside("game.creelsave"));
            QVERIFY(save.store({career}));
            Cast left;
            {
                SavedPlayer player(files, save);
                auto& game = player.game;
                game.career_play().resume();
                game.career_play().fish(spot, career.bait);
                play(game, steps);
                QVERIFY2(game.stage() == Stage::playing, spot);
                game.set_paused(true);
                left = game.run()->cast();
            }
            SavedPlayer player(files, save);
            auto& game = player.game;
            game.career_play().resume();
            QVERIFY2(game.stage() == Stage::playing && game.run()->cast() == left, spot);
            QCOMPARE(game.is_paused(), !awaits_turn(game.run()->plan(), left));

            game.leave();
            const auto booked = save.load().saved.value_or(SavedGame());
            QVERIFY(!booked.cast && booked.career.draws == 1 && booked.career.inventory.baits.empty());
        }
    }

    void a_kill_loses_no_more_than_a_moment_and_leaves_no_key_held() {
        const Sandbox sandbox;
        const auto files = around(pond(), "pond");
        const SaveFile save(sandbox.beside("game.creelsave"));
        SavedPlayer player(files, save);
        auto& game = player.game;
        game.career_play().start_anew(1);
        game.career_play().fish("pond");
        QVERIFY(player.go_on());
        game.hold(-1, Device::key, true);
        // What is on disk while the game runs is what a kill leaves.
        const auto on_disk = [&save] { return save.load().saved.value_or(SavedGame()); };
        QVERIFY(player.wait_until([&game] { return game.run()->cast().tick > ticks_per_second / 2; }));
        QTRY_VERIFY_WITH_TIMEOUT(on_disk().cast.value_or(SavedCast()).recording.ticks > 0, 30'000);
        const auto left = on_disk();
        QCOMPARE(left.game, game_id(game.content()));

        const SaveFile copy(sandbox.beside("copy.creelsave"));
        QVERIFY(copy.store(left));
        SavedPlayer second(files, copy);
        auto& next = second.game;
        next.career_play().resume();
        QCOMPARE(next.run()->cast().tick, left.cast.value_or(SavedCast()).recording.ticks);
        QCOMPARE(next.run()->cast().dive.steering.value, 0);
    }

    void a_second_window_is_a_guest_of_its_own() {
        const Sandbox sandbox;
        const auto claim = [&sandbox] {
            return ranked::GuestFile::claim(sandbox.beside("guests"), QUrl("http://127.0.0.1:1/"));
        };
        const auto usual = claim().path();
        const auto first = claim();
        const auto second = claim();
        QVERIFY(first.path() == usual && !first.guest.trouble && second.path() != usual &&
                second.guest.trouble);
    }
};

CREEL_SUITE(SavedCastTest);

} // namespace creel::test

#include "saved_cast_test.moc"
