#include "content/model/json/json_writer.h"
#include "runtime/leaderboard/database/migrations.h"
#include "runtime/leaderboard/runs/secrets.h"
#include "runtime/leaderboard/service/json_answers.h"
#include "tests/runtime/leaderboard/support/server_fixture.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace creel::test {
namespace {

/// A leaderboard worked out the slow way.
struct PlainLeaderboard {
    struct Best {
        std::string name;
        std::int64_t score = -1;
        std::int64_t run_id = 0;
    };
    std::vector<Best> bests;

    std::int64_t rank_of(std::int64_t score, const Best* but = nullptr) const {
        return 1 + std::ranges::count_if(
                       bests, [&](const Best& best) { return best.score > score && &best != but; });
    }

    Value row(const Best& best, bool is_mine) const {
        return Value::Object{{"rank", rank_of(best.score)},
                             {"name", best.name},
                             {"score", best.score},
                             {"run_id", best.run_id},
                             {"mine", is_mine}};
    }

    Value rows(const std::string& own_name) const {
        auto sorted = bests;
        std::ranges::sort(sorted, {}, [](const Best& best) { return std::pair(-best.score, best.run_id); });
        Value::List list;
        for (const auto& best : sorted) {
            list.push_back(row(best, best.name == own_name));
        }
        return list;
    }
};

Value every_page(HttpClient& client, int per_page) {
    Value::List rows;
    for (std::int64_t page = 1, pages = 1; page <= pages; ++page) {
        const auto answer = client.get("/api/leaders?spot=pond&per_page=" + std::to_string(per_page) +
                                       "&page=" + std::to_string(page));
        pages = answer.number({"pages"});
        const auto leaders = answer.at({"leaders"});
        rows.insert(rows.end(), leaders.list()->begin(), leaders.list()->end());
    }
    return rows;
}

/// Two submissions for each start, alike or not, in a random order.
std::vector<leaderboard::Submission> start_in_batches(leaderboard::Database& sql,
                                                      std::span<const leaderboard::Start> starts,
                                                      std::size_t at_once, Random& dice,
                                                      QStringList& answers) {
    std::vector<leaderboard::Submission> submissions;
    for (std::size_t from = 0; from < starts.size(); from += at_once) {
        for (const auto& opened : open_runs(sql, starts.subspan(from, at_once), {.guest_starts = 11})) {
            answers << (opened ? "started" : "limited");
            const auto run = opened.value_or(leaderboard::OpenedRun());
            const leaderboard::Submission submission{
                .token = {.guest_key = leaderboard::guest_key(run.cookie), .started_ms = run.started_ms},
                .score = dice.between(0, 9),
                .inputs = "1 end\n",
                .leaderboard_id = dice.between(1, 2),
                .run = leaderboard::StoredRun{"{}", "moves", {.runs = 1}}};
            submissions.insert(submissions.end(), {submission, submission});
            submissions.back().score += dice.between(0, 1);
        }
    }
    for (auto left = std::ssize(submissions) - 1; left > 0; --left) {
        std::swap(submissions.at(static_cast<std::size_t>(left)),
                  submissions.at(static_cast<std::size_t>(dice.between(0, left))));
    }
    return submissions;
}

void submit_in_batches(leaderboard::Database& sql, std::span<const leaderboard::Submission> submissions,
                       std::size_t at_once, QStringList& answers) {
    for (std::size_t from = 0; from < submissions.size(); from += at_once) {
        for (const auto& receipt : close_runs(sql, submissions.subspan(from, at_once))) {
            answers << QString::fromStdString(receipt ? write_json(receipt_json(*receipt))
                                                      : std::string(receipt.error().fault.code));
        }
    }
}

/// What twelve guests are told over six rounds of 24 starts, and the sums of the tables afterwards.
QStringList answers_in_batches(const QString& database, std::size_t at_once) {
    QStringList answers{migrate(leaderboard::DatabaseAddress::parse(database).value()) ? "" : "no tables"};
    const auto sql = connect_to(database);
    sql->writing([&] {
        const auto guests = open_runs(*sql, std::vector<leaderboard::Start>(12), {});
        Random dice(8);
        for (int round = 0; round < 6; ++round) {
            std::vector<leaderboard::Start> starts(24);
            for (auto& start : starts) {
                start.cookie = guests.at(static_cast<std::size_t>(dice.between(0, 11)))->cookie;
            }
            submit_in_batches(*sql, start_in_batches(*sql, starts, at_once, dice, answers), at_once, answers);
        }
    });
    for (const auto* query : {"SELECT SUM(score * run + runs) FROM standings",
                              "SELECT SUM(board * score * guests) FROM score_counts"}) {
        answers << QString::number(sql->number(query));
    }
    return answers;
}

} // namespace

class RankingTest : public QObject {
    Q_OBJECT

    BothDatabases databases_;

private Q_SLOTS:
    void initTestCase_data() { BothDatabases::add_rows(); }

    void answers_and_pages_agree_with_a_plain_count() {
        // With so small a catch, equal scores are common.
        ServerFixture fixture(databases_.next(), {},
                              with_field(quick_dives(), "project", {"rules", "dive", "max_catch"}, "3"));
        constexpr std::size_t guests = 20;
        std::vector<Diver> divers;
        PlainLeaderboard ranking;
        for (std::size_t index = 0; index < guests; ++index) {
            divers.push_back(fixture.diver());
            ranking.bests.push_back({"Guest " + std::to_string(index)});
        }
        for (int round = 0; round < 4; ++round) {
            std::vector<PlayedRun> runs;
            runs.reserve(guests);
            for (std::size_t index = 0; index < guests; ++index) {
                runs.push_back(divers[index].begin("pond", ranking.bests[index].name));
            }
            for (std::size_t index = 0; index < guests; ++index) {
                const auto answer = divers[index].submit(runs[index]);
                const auto score = runs[index].score;
                auto& best = ranking.bests[index];
                const bool is_best = score > best.score;
                best = is_best ? PlainLeaderboard::Best{best.name, score, answer.number({"run_id"})} : best;
                QCOMPARE(answer.json(), Value(Value::Object{{"run_id", answer.number({"run_id"})},
                                                            {"score", score},
                                                            {"rank", ranking.rank_of(score, &best)},
                                                            {"is_best", is_best},
                                                            {"best_score", best.score},
                                                            {"best_rank", ranking.rank_of(best.score)}}));
                QCOMPARE(divers[index].submit(runs[index]).body, answer.body);
            }
        }
        for (const int per_page : {1, 3, 20, 100}) {
            QCOMPARE(every_page(divers[5], per_page), ranking.rows("Guest 5"));
        }
        const auto beyond = divers[5].get("/api/leaders?spot=pond&page=2147483647&per_page=100");
        QCOMPARE(beyond.at({"leaders"}), Value(Value::List()));
        QCOMPARE(beyond.number({"total"}), 20);
        QCOMPARE(beyond.at({"me"}), ranking.row(ranking.bests[5], true));
        auto stranger = fixture.diver();
        QCOMPARE(every_page(stranger, 7), ranking.rows(""));
        QCOMPARE(stranger.get("/api/leaders?spot=pond").at({"me"}), Value());
        QCOMPARE(divers[5].get("/api/leaders?spot=tarn").number({"total"}), 0);
    }

    void requests_that_share_a_transaction_get_the_answers_that_they_would_one_by_one() {

        const auto together = answers_in_batches(databases_.next(), 24);
        QCOMPARE(together, answers_in_batches(databases_.next(), 1));
        QVERIFY(together.contains("limited") && together.contains("token-spent") &&
                together.contains("token-replaced"));
        QVERIFY(together.filter("\"is_best\": true").size() > 20 &&
                together.filter("\"is_best\": false").size() > 10);
    }

    void pages_of_a_long_leaderboard_join_up_through_ties() {
        ServerFixture fixture(databases_.next());
        fill_leaderboard(fixture.database, "pond", 500, 9);
        PlainLeaderboard ranking;
        for (const auto& [name, score, id] :
             connect_to(fixture.database)
                 ->rows<std::string, std::int64_t, std::int64_t>(
                     "SELECT name, score, runs.id FROM runs JOIN guests ON guests.id = guest")) {
            ranking.bests.push_back({name, score, id});
        }
        auto reader = fixture.diver();
        QCOMPARE(ranking.bests.size(), 500U);
        QCOMPARE(every_page(reader, 37), ranking.rows(""));
    }

    void a_guests_stats_add_up_over_runs_and_spots() {
        ServerFixture fixture(databases_.next());
        auto guest = fixture.diver();
        QCOMPARE(guest.get("/api/me").at({"name"}), Value());
        QCOMPARE(guest.get("/api/me").number({"runs"}), 0);
        std::vector<HttpAnswer> runs;
        for (const auto* spot : {"pond", "tarn", "pond"}) {
            runs.push_back(
                guest.get("/api/runs/" + std::to_string(guest.dive(spot, "Heron").number({"run_id"}))));
        }
        const auto me = guest.get("/api/me");
        const auto figures = [&runs](const char* key) {
            return std::array{runs[0].number({"stats", key}), runs[1].number({"stats", key}),
                              runs[2].number({"stats", key})};
        };
        for (const auto* key : {"fish_caught", "collisions", "near_misses"}) {
            const auto [first, second, third] = figures(key);
            QCOMPARE(me.number({key}), first + second + third);
            QCOMPARE(me.number({"spots", 0UL, key}), first + third);
        }
        QCOMPARE(me.number({"runs"}), 3);
        QCOMPARE(me.number({"best_dodge_streak"}), std::ranges::max(figures("best_dodge_streak")));
        QCOMPARE(me.number({"deepest_ft"}), std::ranges::max(figures("depth_reached_ft")));
        QCOMPARE(me.number({"spots", 0UL, "best_score"}),
                 std::max(runs[0].number({"score"}), runs[2].number({"score"})));
        QCOMPARE(me.text({"spots", 1UL, "spot"}), "tarn");
        QCOMPARE(me.number({"spots", 1UL, "rank"}), 1);
        QCOMPARE(me.number({"recent", 0UL, "run_id"}), runs[2].number({"run_id"}));
        QCOMPARE(me.text({"recent", 1UL, "finished_at"}), runs[1].text({"finished_at"}));
    }

    void names_stay_text_and_the_log_has_a_line_a_request_without_secrets() {
        ServerFixture fixture(databases_.next());
        auto guest = fixture.diver();
        const auto run = guest.begin("pond");
        guest.submit(run);
        for (const auto* name :
             {"'); DROP TABLE runs; --", "a\\'b\\\\ ? $1 :x %s {}", "<b>\"&amp;", "Żaba 🎣", "007", "NULL"}) {
            QCOMPARE(guest.start("pond", name).text({"name"}), name);
            QCOMPARE(guest.get("/api/leaders?spot=pond").text({"leaders", 0UL, "name"}), name);
        }
        const auto secret = guest.cookie.substr(guest.cookie.find('=') + 1);
        guest.get("/healthz?token=" + run.token);
        guest.get('/' + run.token);
        guest.get('/' + secret);
        guest.get("/%0A%1B[2J\xE2\x80\xA8");
        QCOMPARE(fixture.server->stop(), 0);
        const auto log = fixture.server->log();
        QCOMPARE(log.count('\n'), 18);
        QCOMPARE(
            log.count(QRegularExpression("^\\S+Z 127.0.0.1 (GET|POST) [!-~]+ \\d+ [0-9.]+ms( no-route)?$",
                                         QRegularExpression::MultilineOption)),
            18);
        for (const auto& hidden : {run.token.substr(run.token.rfind('.')), secret, std::string("DROP")}) {
            QVERIFY(!log.contains(QString::fromStdString(hidden)));
        }
    }

    void bad_queries_paths_and_methods_are_refused() {
        ServerFixture fixture(databases_.next());
        auto client = fixture.diver();
        for (const auto* query :
             {"", "?spot=", "?spot=pond&page=0", "?spot=pond&page=-1", "?spot=pond&page=x",
              "?spot=pond&page=99999999999999999999", "?spot=pond&per_page=101", "?spot=pond&per_page=0"}) {
            QCOMPARE(client.get(std::string("/api/leaders") + query).verdict(), "400 bad-request");
        }
        QCOMPARE(client.get("/api/leaders?spot=jetty").verdict(), "404 no-spot");
        QCOMPARE(client.get("/api/leaders?spot=%00%FF'").verdict(), "404 no-spot");
        QCOMPARE(client.get("/../board.sqlite").verdict(), "404 no-route");
        QCOMPARE(client.get("/api/run/start").header("Allow"), "POST");
        QCOMPARE(client.ask("DELETE", "/api/runs/1").verdict(), "405 bad-method");
        QCOMPARE(client.ask("BREW", "/healthz").verdict(), "405 bad-method");
        QCOMPARE(client.ask("HEAD", "/healthz").status, 200);
        QCOMPARE(client.get("/healthz").at({"ok"}), Value(true));
    }
};

CREEL_SUITE(RankingTest);

} // namespace creel::test

#include "ranking_test.moc"
