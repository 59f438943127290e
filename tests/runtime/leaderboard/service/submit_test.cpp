#include "runtime/core/run_stats.h"
#include "runtime/leaderboard/runs/token.h"
#include "tests/runtime/leaderboard/support/server_fixture.h"
#include "tests/support/suite.h"

namespace creel::test {

class SubmitTest : public QObject {
    Q_OBJECT

    BothDatabases databases_;

    static HttpAnswer send(Diver& guest, const Value& submission) {
        return guest.post("/api/run/submit", submission);
    }

    /// The same run, as if the server had given its token no time at all.
    static PlayedRun expired(const ServerFixture& fixture, PlayedRun run) {
        const auto [key] =
            connect_to(fixture.database)->rows<std::string>("SELECT secret FROM signing_key").at(0);
        auto token = leaderboard::verified_token(run.token, key).value_or(leaderboard::Token());
        token.expires_ms = token.started_ms;
        run.token = signed_text(token, key);
        return run;
    }

private Q_SLOTS:
    void initTestCase_data() { BothDatabases::add_rows(); }

    void an_accepted_run_is_stored_with_its_stats_moves_and_replay() {
        ServerFixture fixture(databases_.next());
        auto guest = fixture.diver();
        const auto run = guest.begin("pond", "Heron");
        QCOMPARE(guest.submit(run).json(), Value(Value::Object{{"run_id", 1},
                                                               {"score", run.score},
                                                               {"rank", 1},
                                                               {"is_best", true},
                                                               {"best_score", run.score},
                                                               {"best_rank", 1}}));

        auto played =
            ranked_dive(fixture.content, fixture.content.find(Spot::kind(), "pond"), run.recording.seed);
        QVERIFY(played.follow(run.recording).has_value());
        const auto stats = run_stats(played);
        const auto stored = fixture.diver().get("/api/runs/1");
        QCOMPARE(stored.text({"name"}), "Heron");
        QCOMPARE(stored.number({"seed"}), run.recording.seed);
        QCOMPARE(stored.at({"inputs"}), inputs_json(run.recording));
        QCOMPARE(stored.number({"stats", "collisions"}), stats.collisions);
        QCOMPARE(stored.number({"stats", "fish_caught"}), stats.fish_caught);
        QCOMPARE(stored.at({"stats", "depth_reached_ft"}), Value(stats.depth_reached_ft));
        const auto moves = stored.at({"moves"});
        QCOMPARE(moves.list()->size(), played.log().size());
        const auto& spawn = played.log().front();
        QCOMPARE(moves.list()->front(), Value(Value::Object{{"type", "spawn"},
                                                            {"tick", 0},
                                                            {"fish", 0},
                                                            {"x", spawn.x},
                                                            {"depth", spawn.depth},
                                                            {"value", spawn.value}}));
        QCOMPARE(*moves.list()->back().find("type"), Value("score"));

        const auto file = guest.get("/api/runs/1/replay");
        QCOMPARE(file.json(), stored.at({"replay"}));
        write_text(fixture.folder.filePath("run.json"), file.body);
        const auto replayed =
            run_creel({"replay", fixture.pack, fixture.folder.filePath("run.json"), "--json"});
        QCOMPARE(replayed.at({"matches"}), Value(true));
        QCOMPARE(replayed.at({"same_content"}), Value(true));
        QCOMPARE(replayed.at({"score"}), Value(run.score));

        for (const auto* id : {"2", "0", "-1", "1x", "", "99999999999999999999", "1/moves", "1%20OR%201=1"}) {
            QCOMPARE(guest.get(std::string("/api/runs/") + id).verdict(), "404 no-run");
        }
    }

    void a_run_that_does_not_replay_is_refused_and_keeps_its_token() {
        ServerFixture fixture(databases_.next());
        auto guest = fixture.diver();
        const auto run = guest.begin("pond");
        run.wait_until_due();
        const auto good = run.submission();
        const auto with_lines = [&good](Value::List lines) {
            return with_member(good, "inputs", std::move(lines));
        };
        auto overlong = run.recording;
        ++overlong.ticks;
        auto late = overlong;
        late.inputs.push_back({late.ticks, Input::steer(1)});
        const auto before = fixture.fingerprint();
        for (const auto& [body, verdict, words] : std::vector<std::tuple<Value, const char*, const char*>>{
                 {with_member(good, "score", run.score + 1), "422 wrong-score", "replay to a score of"},
                 {with_member(good, "score", -1), "422 wrong-score", "not -1"},
                 {with_member(good, "score", INT64_MAX), "422 wrong-score", "not 9223372036854775807"},
                 {with_lines({"0 steer left", "1 aim 5001", "9 end"}), "422 bad-inputs", "Input 2, "},
                 {with_lines({"1 aim -2147483648", "9 end"}), "422 bad-inputs", "beyond a wall"},
                 {with_lines({"1 strike", "9 end"}), "422 bad-inputs", "is refused"},
                 {with_lines({"1 teleport"}), "422 bad-inputs", "means nothing"},
                 {with_lines({"2147483647 end"}), "422 bad-inputs", "longer than a token"},
                 {with_member(good, "inputs", inputs_json(overlong)), "422 bad-inputs",
                  "The dive ends at tick"},
                 {with_member(good, "inputs", inputs_json(late)), "422 bad-inputs", "The cast is over"},
                 {with_lines({"0 steer left", "3 end"}), "422 unfinished", "tick 3"},
                 {with_lines({}), "422 unfinished", "tick 0"},
                 {with_member(good, "inputs", "0 end"), "400 bad-request", "inputs"},
                 {with_member(good, "score", 1.5), "400 bad-request", "score"},
                 {with_member(good, "score", "7"), "400 bad-request", "score"},
                 {with_member(good, "run_token", {}), "400 bad-request", "run_token"}}) {
            const auto answer = send(guest, body);
            QCOMPARE(answer.verdict(), verdict);
            QVERIFY2(answer.text({"error"}).find(words) != std::string::npos, answer.body.c_str());
        }
        QCOMPARE(fixture.fingerprint(), before);
        QCOMPARE(guest.submit(run).verdict(), "200");
        QVERIFY(fixture.fingerprint() != before);
    }

    void a_run_that_comes_back_too_soon_is_refused() {
        const auto slow = with_field(quick_dives(), "project", {"rules", "dive", "retract_ft_per_s"}, "1");
        ServerFixture fixture(databases_.next(), {},
                              with_field(slow, "project", {"rules", "dive", "cast_ms"}, "10000"));
        auto guest = fixture.diver();
        const auto answer = send(guest, guest.begin("pond").submission());
        QCOMPARE(answer.verdict(), "422 too-soon");
        QVERIFY(std::stoi(answer.header("Retry-After")) >= 1);
        QCOMPARE(fixture.number("SELECT COUNT(*) FROM runs"), 0);
    }

    void a_token_works_only_as_it_was_given() {
        ServerFixture fixture(databases_.next());
        ServerFixture elsewhere(databases_.next());
        auto guest = fixture.diver();
        auto thief = fixture.diver();
        thief.start("pond");
        const auto replaced = guest.begin("pond");
        const auto run = guest.begin("tarn");
        auto forged = run;
        forged.token.replace(forged.token.find("tarn"), 4, "pond");
        const auto before = fixture.fingerprint();
        QCOMPARE(guest.submit(forged).verdict(), "403 bad-token");
        QCOMPARE(send(guest, with_member(run.submission(), "run_token", "")).verdict(), "403 bad-token");
        QCOMPARE(guest.submit(elsewhere.diver().begin("pond")).verdict(), "403 bad-token");
        QCOMPARE(thief.submit(run).verdict(), "403 other-guest");
        QCOMPARE(fixture.diver().submit(run).verdict(), "403 other-guest");
        QCOMPARE(guest.submit(replaced).verdict(), "409 token-replaced");
        QCOMPARE(fixture.fingerprint(), before);
        QCOMPARE(guest.submit(run).verdict(), "200");
        QCOMPARE(thief.submit(run).verdict(), "403 other-guest");
    }

    void the_same_submission_always_gets_its_first_answer_and_another_is_refused() {
        ServerFixture fixture(databases_.next());
        auto guest = fixture.diver();
        auto idler = fixture.diver();
        const auto run = guest.begin("pond");
        const auto unused = idler.begin("pond");
        const auto first = guest.submit(run);
        QCOMPARE(first.verdict(), "200");
        QCOMPARE(guest.submit(run).body, first.body);

        auto other =
            ranked_dive(fixture.content, fixture.content.find(Spot::kind(), "pond"), run.recording.seed);
        while (other.apply(Input::tick())) {
        }
        QCOMPARE(guest.submit({run.token, other.recording(), other.cast().score}).verdict(),
                 "409 token-spent");
        QCOMPARE(send(guest, with_member(run.submission(), "score", run.score + 1)).verdict(),
                 "409 token-spent");

        // Its rank has changed since, too.
        connect_to(fixture.database)->run("INSERT INTO score_counts SELECT id, 99999, 5 FROM boards");
        QCOMPARE(guest.start("pond").verdict(), "200");
        QCOMPARE(guest.submit(run).body, first.body);
        QCOMPARE(idler.submit(expired(fixture, unused)).verdict(), "410 token-expired");
        QCOMPARE(guest.submit(expired(fixture, run)).body, first.body);
        QCOMPARE(fixture.number("SELECT COUNT(*) FROM runs"), 1);
    }

    void another_pack_has_leaderboards_of_its_own() {
        ServerFixture fixture(databases_.next());
        ServerFixture newer(fixture.database, {}, with_field(quick_dives(), "fish/bass", {"points"}, "6"));
        auto guest = fixture.diver();
        const auto stored = guest.begin("pond");
        const auto first = guest.submit(stored);
        const auto open = guest.begin("pond");
        guest.move_to(newer.server->port());
        QCOMPARE(guest.submit(open).verdict(), "409 other-pack");
        QCOMPARE(guest.submit(stored).body, first.body);
        QCOMPARE(guest.get("/api/runs/1").verdict(), "409 other-pack");
        QCOMPARE(guest.get("/api/leaders?spot=pond").number({"total"}), 0);
        QCOMPARE(guest.get("/api/me").number({"runs"}), 0);
        QCOMPARE(guest.get("/api/me").at({"recent"}), Value(Value::List()));
        QCOMPARE(fixture.diver().get("/api/leaders?spot=pond").number({"total"}), 1);
    }

    void deleting_the_key_or_the_guest_voids_open_runs() {
        ServerFixture fixture(databases_.next());
        auto guest = fixture.diver();
        const auto run = guest.begin("pond");
        connect_to(fixture.database)->run("DELETE FROM guests");
        QCOMPARE(guest.submit(run).verdict(), "403 other-guest");
        const auto next = guest.begin("pond");
        connect_to(fixture.database)->run("DELETE FROM signing_key");
        fixture.server = fixture.another_server();
        guest.move_to(fixture.server->port());
        QCOMPARE(guest.submit(next).verdict(), "403 bad-token");
        QCOMPARE(guest.dive("pond").verdict(), "200");
    }

    void a_damaged_run_fails_alone() {
        ServerFixture fixture(databases_.next());
        auto guest = fixture.diver();
        guest.dive("pond");
        connect_to(fixture.database)->run("UPDATE runs SET inputs = ?", {std::string("1 fly\n")});
        QCOMPARE(guest.get("/api/runs/1").verdict(), "500 internal");
        QVERIFY(fixture.server->log().contains("A stored run does not replay."));
        QCOMPARE(guest.get("/healthz").verdict(), "200");
    }
};

CREEL_SUITE(SubmitTest);

} // namespace creel::test

#include "submit_test.moc"
