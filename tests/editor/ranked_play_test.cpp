#include "runtime/net/board/board_address.h"
#include "runtime/pipeline/load.h"
#include "runtime/view/player_window.h"
#include "runtime/view/ranked/ranked_play.h"
#include "tests/runtime/leaderboard/support/diver.h"
#include "tests/runtime/leaderboard/support/server_process.h"
#include "tests/support/robot.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QQuickItem>

namespace creel::test {

class RankedPlayTest : public QObject {
    Q_OBJECT

    static constexpr int patience_ms = 30'000;

    /// A game with its server, which can go and come back.
    struct Venue {
        explicit Venue(const Files& files = quick_dives(), QStringList server_flags = {})
            : path(pack_of(files, folder.beside("game.creelpack"))), pack(load_pack(path).value()),
              flags(std::move(server_flags)) {
            serve();
        }

        void serve() {
            server = std::make_unique<ServerProcess>(path, folder.beside("board.sqlite"),
                                                     flags + QStringList{"--listen", address()});
            port = server->port();
        }

        QString address() const { return "127.0.0.1:" + QString::number(port); }
        HttpAnswer ask(const std::string& route) const { return HttpClient(port).get(route); }

        Sandbox folder;
        QString path;
        Pack pack;
        QStringList flags;
        std::uint16_t port = 0;
        std::unique_ptr<ServerProcess> server;
    };

    struct RankedPlayer {
        RankedPlayer(const Venue& venue, const Pack& pack)
            : play(game, pack.manifest.hash(), board_address(venue.address()).value().root,
                   venue.folder.beside("guests")) {
            pack.content.records(Place::kind()).empty()
                ? game.set_content(pack.content, {.spot = "pond"})
                : game.journey().open(pack.content, SaveFile(venue.folder.beside("save")));
            window.resize(480, 720);
            window.show();
            if (!QTest::qWaitForWindowActive(&window, patience_ms)) {
                throw std::runtime_error("the player did not come up");
            }
        }

        void tap(const QString& item) const { click(middle_of(window, item)); }

        /// The item on screen whose text holds the words.
        const QQuickItem* item_with(const QString& words) const {
            for (QList items{window.rootObject()}; !items.isEmpty();) {
                if (const auto* next = items.takeFirst(); next->isVisible()) {
                    if (next->inherits("QQuickText") && next->property("text").toString().contains(words)) {
                        return next;
                    }
                    items += next->childItems();
                }
            }
            return nullptr;
        }

        bool comes_to_say(const QString& words) const {
            return QTest::qWaitFor([&] { return item_with(words) != nullptr; }, patience_ms);
        }

        bool comes_to(Game::Screen screen, RankedPlay::Phase phase) const {
            return QTest::qWaitFor([&] { return game.screen() == screen && play.phase() == phase; },
                                   patience_ms);
        }

        /// These dives are over too soon for a test to act in the middle of one.
        void at_the_next_ranked_start(const std::function<void()>& act) {
            auto* once = new QObject(&play);
            connect(&play, &RankedPlay::changed, once, [this, once, act] {
                if (play.phase() == RankedPlay::Phase::ranked) {
                    play.disconnect(once);
                    act();
                }
            });
        }

        Game game{Game::Host::standalone};
        RankedPlay play;
        PlayerWindow window{game, &play};
    };

    static void launch_and_dive(const Venue& venue, const QString& name, int run) {
        QProcess player;
        player.setEnvironment(QProcess::systemEnvironment()
                              << "XDG_DATA_HOME=" + venue.folder.beside("data"));
        player.start(program_path("creel-player"), {venue.path, "--server", venue.address()});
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
        QTRY_COMPARE_WITH_TIMEOUT(venue.ask("/api/runs/" + std::to_string(run)).status, 200, patience_ms);
        QVERIFY(!player.readAllStandardError().contains("qml"));
    }

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void the_real_player_dives_onto_the_real_board_and_is_the_same_guest_next_time() {
        const Venue venue;
        launch_and_dive(venue, "Heron", 1);
        launch_and_dive(venue, {}, 2);
        const auto leaders = venue.ask("/api/leaders?spot=pond");
        QCOMPARE(leaders.number({"total"}), 1);
        QCOMPARE(leaders.text({"leaders", std::size_t{0}, "name"}), "Heron");

        const auto refused =
            run_program(program_path("creel-player"), {venue.path, "--server", "ftp://127.0.0.1"});
        QVERIFY2(refused.status == 2 && refused.err.contains("not a server's address"),
                 qPrintable(refused.err));
    }

    void a_pointer_alone_names_dives_pages_and_watches_and_the_career_stays_as_it_was() {
        const Venue venue(quick_dives({{"places/camp.json", R"({"cell": [0, 0], "spots": ["pond"]})"}}));
        const SaveFile save(venue.folder.beside("save"));
        QVERIFY(save.store({{.minutes = 0, .place = "camp"}}));
        const auto saved = read_text(save.path());
        const QString markup = "<b>Otter</b> &amp; %1";
        QCOMPARE(Diver(venue.port, venue.pack.content).dive("tarn", markup.toStdString()).status, 200);

        RankedPlayer player(venue, venue.pack);
        for (const auto* item : {"ranked", "saveName"}) {
            player.tap(item);
        }
        QVERIFY(player.comes_to_say("Type a name first."));
        for (const auto* item : {"key:j", "key:x", "erase", "key:o", "saveName", "rankedDive"}) {
            player.tap(item);
        }
        QVERIFY(player.comes_to_say("Rank 1"));
        QVERIFY(!player.game.run()->plan().angler.night);
        QCOMPARE(venue.ask("/api/runs/2").text({"name"}), "Jo");
        QCOMPARE(venue.ask("/api/runs/2").number({"seed"}), player.game.seed());
        player.tap("leave");
        QVERIFY(player.comes_to_say("you"));
        player.tap("boardTab1");
        QVERIFY(player.comes_to_say("Fish caught"));

        player.tap("boardTab0");
        player.tap("nextSpot");
        QVERIFY(player.comes_to_say(markup));
        constexpr int plain_text = Qt::PlainText;
        QCOMPARE(player.item_with(markup)->property("textFormat").toInt(), plain_text);
        player.tap("watch0");
        QVERIFY(player.comes_to(Game::Screen::Result, RankedPlay::Phase::watching));
        QCOMPARE(player.item_with("Run by " + markup)->property("textFormat").toInt(), plain_text);
        QCOMPARE(player.game.run()->cast().score, venue.ask("/api/runs/1").number({"score"}));
        QCOMPARE(venue.ask("/api/runs/3").status, 404);

        player.tap("leave");
        player.tap("leaveRanked");
        QVERIFY(player.comes_to_say("Your game"));
        QCOMPARE(read_text(save.path()), saved);
    }

    void keys_turn_pages_and_rename_and_free_play_keeps_its_night() {
        const Venue venue;
        fill_board(venue.folder.beside("board.sqlite"), "pond", 25, 1'000'000);
        RankedPlayer player(venue, venue.pack);
        press("n l Escape space");
        QVERIFY(player.comes_to_say("Rank 26"));
        press("Escape");
        QVERIFY(player.comes_to_say("Page 1 of 3") && player.comes_to_say("26"));
        press("Right");
        QVERIFY(player.comes_to_say("Page 2 of 3"));
        press("n");
        type(QString(25, 'a') + '\n');
        QVERIFY(player.comes_to_say("at most 24 characters"));
        press("ctrl+a");
        type("Grebe\n");
        QTRY_COMPARE(venue.ask("/api/runs/26").text({"name"}), "Grebe");
        press("Escape");
        QVERIFY(player.comes_to_say("Where will you fish?") && player.game.is_night());
    }

    void a_run_outlasts_the_server_a_second_dive_and_a_restart_of_the_game() {
        Venue venue;
        std::uint32_t seed = 0;
        {
            RankedPlayer player(venue, venue.pack);
            player.at_the_next_ranked_start([&venue] { venue.server->kill(); });
            press("l Escape space");
            QVERIFY(player.comes_to_say("Not ranked yet") && player.comes_to_say("keeps trying"));
            seed = player.game.seed();
            press("space");
            QVERIFY(player.comes_to(Game::Screen::Result, RankedPlay::Phase::unranked));
            QVERIFY(player.comes_to_say("still waits to be sent"));
        }
        RankedPlayer player(venue, venue.pack);
        press("l");
        QVERIFY(player.comes_to_say("Your last run is not ranked yet") &&
                player.comes_to_say("You can still dive"));
        venue.serve();
        QVERIFY(player.comes_to_say("Your last run: rank 1") && player.comes_to_say("Watch"));
        QCOMPARE(venue.ask("/api/runs/1").number({"seed"}), seed);

        venue.server->kill();
        press("space");
        QVERIFY(player.comes_to(Game::Screen::Result, RankedPlay::Phase::unranked));
        QVERIFY(player.comes_to_say("cannot be reached"));
    }

    void a_pause_past_the_token_and_another_pack_say_why_they_are_unranked() {
        const Venue venue(quick_dives(), {"--token-life", "1"});
        {
            RankedPlayer player(venue, venue.pack);
            player.at_the_next_ranked_start([&player] { player.game.setPaused(true); });
            press("l Escape space");
            QVERIFY(player.comes_to_say("has run out"));
            // The player errs on the early side.
            QTest::qWait(500);
            press("space");
            QVERIFY(player.comes_to(Game::Screen::Result, RankedPlay::Phase::sent));
            QVERIFY(player.comes_to_say("Unranked"));
        }
        const auto other = pack_of(with_field(quick_dives(), "fish/bass", {"points"}, "6"),
                                   venue.folder.beside("other.creelpack"));
        RankedPlayer player(venue, load_pack(other).value());
        press("l");
        QVERIFY(player.comes_to_say("another version"));
        press("space");
        QVERIFY(player.comes_to(Game::Screen::Result, RankedPlay::Phase::unranked));
        QVERIFY(player.comes_to_say("another version"));
        QVERIFY(player.play.watch(
            {.spot = "pond", .pack_hash = venue.pack.manifest.hash(), .rules_version = rules_version}));
        QVERIFY(player.play.watch(
            {.spot = "pond", .pack_hash = player.play.pack_hash(), .rules_version = rules_version}));
    }

    void a_watched_duel_takes_its_own_turns_and_a_ranked_one_cannot_be_hurried() {
        auto files = with_field(quick_dives(), "spots/pond", {"landing"}, R"("duel")");
        files = with_field(files, "project", {"rules", "duel"}, R"({"pause_ms": 20})");
        const auto content = content_of(files);
        auto dive = ranked_dive(content, content.find(key_of("spots/pond")), 0);
        for (std::uint32_t seed = 1; !dive.cast().clash; ++seed) {
            dive = ranked_dive(content, content.find(key_of("spots/pond")), seed);
            while (dive.apply(Input::tick()) || dive.apply(Input::move(Move{Move::Type::flee}.code()))) {
            }
        }
        Game game(Game::Host::standalone);
        game.set_content(content, {.spot = "pond"});
        game.offer_ranked();
        game.enterRanked();
        game.start_ranked_dive("pond", 1);
        game.hurry();
        QCOMPARE(game.run()->cast().tick, 0);
        game.watch_ranked_dive("pond", dive.recording());
        QTRY_COMPARE_WITH_TIMEOUT(game.screen(), Game::Screen::Result, patience_ms);
        QCOMPARE(game.run()->checksum(), dive.checksum());
    }
};

CREEL_SUITE(RankedPlayTest);

} // namespace creel::test

#include "ranked_play_test.moc"
