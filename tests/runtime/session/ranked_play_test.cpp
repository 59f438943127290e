#include "runtime/core/ticks.h"
#include "runtime/leaderboard/client/address.h"
#include "runtime/leaderboard/client/http_link.h"
#include "runtime/session/ranked/ranked_play.h"
#include "tests/runtime/leaderboard/support/served_game.h"
#include "tests/runtime/session/saved_player.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>

namespace creel::test {

class RankedPlayTest : public QObject {
    Q_OBJECT

    static constexpr int patience_ms = 30'000;

    /// It plays in real time, since the server refuses a run that took less.
    struct RankedPlayer : SessionDriver {
        RankedPlayer(const ServedGame& served, const Pack& pack) {
            const auto root = leaderboard_address(served.address()).value().root;
            session.open(pack.content, std::make_unique<OpenSave>(SaveFile(served.folder.beside("save")),
                                                                  game_id(pack.content)));
            session.offer_leaderboard(
                pack.manifest.hash(),
                std::make_unique<ranked::HttpLink>(
                    root, ranked::GuestFile::claim(served.folder.beside("guests"), root)));
            platform.clock_ms = QDateTime::currentMSecsSinceEpoch();
        }

        RankedPlay& play() { return *session.ranked(); }

        bool comes(const std::function<bool()>& is_done) {
            QElapsedTimer since_tick;
            since_tick.start();
            return QTest::qWaitFor(
                [&] {
                    if (!is_done() && since_tick.elapsed() >= tick_ms) {
                        since_tick.start();
                        tick();
                    }
                    return is_done();
                },
                patience_ms);
        }

        bool comes_to_say(const std::string& part) {
            return comes([&] { return says(part); });
        }

        bool comes_to(Stage stage, RankedPlay::Phase phase) {
            return comes([&] { return game.stage() == stage && play().phase() == phase; });
        }
    };

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void a_pointer_alone_names_dives_pages_and_watches_and_the_career_stays_as_it_was() {
        const ServedGame served(
            quick_dives({{"places/camp.json", R"({"cell": [0, 0], "spots": ["pond"]})"}}));
        const SaveFile save(served.folder.beside("save"));
        QVERIFY(save.store({{.minutes = 0, .place = "camp"}}));
        const auto saved = read_text(save.path());
        const std::string markup = "<b>Otter</b> &amp; %1";
        QCOMPARE(Diver(served.port, served.pack.content).dive("tarn", markup).status, 200);

        RankedPlayer player(served, served.pack);
        QVERIFY(player.press_all({"ranked", "save_name"}));
        QVERIFY(player.comes_to_say("Type a name first."));
        QVERIFY(player.press_all({"key:J", "key:x", "erase", "key:o", "save_name", "dive"}));
        QVERIFY(player.comes_to_say("Rank 1"));
        QVERIFY(!player.game.run()->plan().angler.night);
        QCOMPARE(served.ask("/api/runs/2").text({"name"}), "Jo");
        QCOMPARE(served.ask("/api/runs/2").number({"seed"}), player.game.seed());
        QVERIFY(player.press("leave"));
        QVERIFY(player.comes_to_say("you"));
        QVERIFY(player.press("own_tab"));
        QVERIFY(player.comes_to_say("Fish caught"));

        QVERIFY(player.press("leaders_tab"));
        QVERIFY(player.press("next_spot"));
        QVERIFY(player.comes_to_say(markup));
        QVERIFY(player.press("watch0"));
        QVERIFY(player.comes_to(Stage::result, RankedPlay::Phase::watching));
        QVERIFY(player.says("Run by " + markup));
        QCOMPARE(player.game.run()->cast().score, served.ask("/api/runs/1").number({"score"}));
        QCOMPARE(served.ask("/api/runs/3").status, 404);

        QVERIFY(player.press("leave"));
        QVERIFY(player.press("leave_ranked"));
        QVERIFY(player.comes_to_say("New game"));
        QCOMPARE(read_text(save.path()), saved);
    }

    void keys_turn_pages_and_rename_and_free_play_keeps_its_night() {
        const ServedGame served;
        fill_leaderboard(served.folder.beside("board.sqlite"), "pond", 25, 1'000'000);
        RankedPlayer player(served, served.pack);
        player.keys("N L Escape Space");
        QVERIFY(player.comes_to_say("Rank 26"));
        player.keys("Escape");
        QVERIFY(player.comes_to_say("Page 1 of 3") && player.comes_to_say("26"));
        player.keys("Right");
        QVERIFY(player.comes_to_say("Page 2 of 3"));
        player.keys("N");
        QVERIFY(player.type("name", std::string(25, 'a')) && player.press("save_name"));
        QVERIFY(player.comes_to_say("at most 24 characters"));
        QVERIFY(player.type("name", "Grebe"));
        player.keys("Enter");
        QTRY_COMPARE(served.ask("/api/runs/26").text({"name"}), "Grebe");
        player.keys("Escape");
        QVERIFY(player.comes_to_say("Where will you fish?") && player.game.is_night());
    }

    void a_run_outlasts_the_server_a_second_dive_and_a_restart_of_the_game() {
        ServedGame served;
        std::uint32_t seed = 0;
        {
            RankedPlayer player(served, served.pack);
            player.keys("L Escape Space");
            QVERIFY(player.comes_to(Stage::playing, RankedPlay::Phase::ranked));
            served.server->kill();
            QVERIFY(player.comes_to_say("Not ranked yet") && player.comes_to_say("keeps trying"));
            seed = player.game.seed();
            player.keys("Space");
            QVERIFY(player.comes_to(Stage::result, RankedPlay::Phase::unranked));
            QVERIFY(player.comes_to_say("still waits to be sent"));
        }
        RankedPlayer player(served, served.pack);
        player.keys("L");
        QVERIFY(player.comes_to_say("Your last run is not ranked yet") &&
                player.comes_to_say("You can still dive"));
        served.serve();
        player.platform.clock_ms += 10'000;
        QVERIFY(player.comes_to_say("Your last run: rank 1") && player.comes_to_say("Watch"));
        QCOMPARE(served.ask("/api/runs/1").number({"seed"}), seed);

        served.server->kill();
        player.keys("Space");
        QVERIFY(player.comes_to(Stage::result, RankedPlay::Phase::unranked));
        QVERIFY(player.comes_to_say("cannot be reached"));
    }

    void a_pause_past_the_token_and_another_pack_say_why_they_are_unranked() {
        const ServedGame served(quick_dives(), {"--token-life", "1"});
        {
            RankedPlayer player(served, served.pack);
            player.keys("L Escape Space");
            QVERIFY(player.comes_to(Stage::playing, RankedPlay::Phase::ranked));
            player.keys("P");
            QVERIFY(player.comes_to_say("has run out"));
            // The player errs on the early side.
            QVERIFY(player.comes(
                [&player] { return player.platform.clock_ms > player.play().deadline_ms() + 500; }));
            player.keys("Space");
            QVERIFY(player.comes_to(Stage::result, RankedPlay::Phase::sent));
            QVERIFY(player.comes_to_say("Unranked"));
        }
        const auto other = pack_of(with_field(quick_dives(), "fish/bass", {"points"}, "6"),
                                   served.folder.beside("other.creelpack"));
        RankedPlayer player(served, load_pack(other).value());
        player.keys("L");
        QVERIFY(player.comes_to_say("another version"));
        player.keys("Space");
        QVERIFY(player.comes_to(Stage::result, RankedPlay::Phase::unranked));
        QVERIFY(player.comes_to_say("another version"));
        QVERIFY(player.play().watch(
            {.spot = "pond", .pack_hash = served.pack.manifest.hash(), .rules_version = rules_version}));
        QVERIFY(player.play().watch(
            {.spot = "pond", .pack_hash = player.play().pack_hash(), .rules_version = rules_version}));
    }

    void a_watched_duel_takes_its_own_turns_and_a_ranked_one_cannot_be_hurried() {
        auto files = with_field(quick_dives(), "spots/pond", {"landing"}, R"("duel")");
        files = with_field(files, "project", {"rules", "duel"}, R"({"pause_ms": 20})");
        const auto content = content_of(files);
        auto dive = ranked_dive(content, content.find(key_of("spots/pond")), 0);
        for (std::uint32_t seed = 1; !dive.cast().duel_progress; ++seed) {
            dive = ranked_dive(content, content.find(key_of("spots/pond")), seed);
            while (dive.apply(Input::tick()) || dive.apply(Input::move(Move{Move::Type::flee}.code()))) {
            }
        }
        SessionDriver player;
        auto& game = player.game;
        game.set_content(content, {.spot = "pond"});
        game.offer_ranked();
        game.enter_ranked();
        game.start_ranked_dive("pond", 1);
        game.hurry();
        QCOMPARE(game.run()->cast().tick, 0);
        game.watch_ranked_dive("pond", dive.recording());
        QVERIFY(player.wait_for(Stage::result));
        QCOMPARE(game.run()->checksum(), dive.checksum());
    }
};

CREEL_SUITE(RankedPlayTest);

} // namespace creel::test

#include "ranked_play_test.moc"
