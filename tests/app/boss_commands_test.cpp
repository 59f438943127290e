#include "tests/support/acting_puzzles.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class BossCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void solve_answers_for_a_project_and_for_its_pack() {
        const Sandbox sandbox(mill_pond());
        const auto pack = sandbox.beside("game.creelpack");
        QCOMPARE(run_creel({"export", sandbox.project(), "-o", pack}).status, 0);
        for (const auto& source : {sandbox.project(), pack}) {
            const auto ran = run_creel({"solve", source, "old_whiskers", "--without", "yank", "--json"});
            QCOMPARE(ran.status, 0);
            QVERIFY(std::abs(ran.number_at({"win_probability"}) - 0.6990244) < 1e-6);
            QCOMPARE(ran.at({"fewest_beats"}), Value(10));
            QCOMPARE(ran.at({"quickest_win", 9U, "stamina"}), Value(0));
        }
        const auto impossible = run_creel({"solve", pack, "old_whiskers", "--without", "block", "--json"});
        QCOMPARE(impossible.number_at({"win_probability"}), 0.0);
        QCOMPARE(impossible.at({"fewest_beats"}), Value());
        QVERIFY(run_creel({"solve", pack, "old_whiskers"}).out.contains("0.999999"));
    }

    void solve_gives_no_answer_past_its_limit_or_for_bad_input() {
        const Sandbox sandbox(mill_pond());
        const auto solve = [&sandbox](const QStringList& more) {
            return run_creel(QStringList{"solve", sandbox.project()} + more);
        };
        const auto limited = solve({"old_whiskers", "--max-states", "100", "--json"});
        QCOMPARE(limited.status, 1);
        QCOMPARE(limited.at({"findings", 0U, "code"}), Value("boss-unproved"));
        QVERIFY(!limited.out.contains("win_probability"));
        QCOMPARE(solve({"old_whiskers", "--max-states", "lots"}).status, 2);
        QCOMPARE(solve({"old_whiskers", "--without", "luck"}).status, 2);
        QCOMPARE(solve({"old_whiskers", "--without", "gear:net"}).status, 1);
        QVERIFY(solve({"old_whisker"}).err.contains("old_whiskers"));
    }

    void check_proves_unless_it_is_quick_and_gives_a_findings_cell() {
        const Sandbox unproved(with_field(mill_pond(), "bosses/old_whiskers", {"tactics"}, R"(["yank"])"));
        QCOMPARE(run_creel({"check", unproved.project(), "--json"}).at({"findings", 0U, "code"}),
                 Value("boss-tactic-not-needed"));
        QCOMPARE(run_creel({"check", unproved.project(), "--quick"}).status, 0);
        QCOMPARE(run_creel({"export", unproved.project(), "-o", unproved.beside("game.creelpack")}).status,
                 1);

        const Sandbox rocky(with_field(mill_pond(), "spots/mill_pond", {"map", "start"}, "[2, 1]"));
        QCOMPARE(run_creel({"check", rocky.project(), "--json"}).at({"findings", 0U, "cell"}),
                 json("[2, 1]"));
        QCOMPARE(run_creel({"solve", rocky.project(), "old_whiskers", "--json"}).at({"findings", 0U, "code"}),
                 Value("bad-map"));
    }

    void solve_gives_the_mindless_chances_when_asked() {
        const Sandbox sandbox(weed_puzzle());
        const auto ran = run_creel({"solve", sandbox.project(), "pike", "--mindless", "--json"});
        for (const auto& [player, chance] :
             {std::pair{"routine", 0.7004481}, {"greedy", 0.0255601}, {"random", 0.0080667}}) {
            QVERIFY(std::abs(ran.number_at({"mindless", player}) - chance) < 1e-6);
        }
        QVERIFY(!run_creel({"solve", sandbox.project(), "pike", "--json"}).out.contains("mindless"));
    }

    void generate_saves_only_when_asked_and_only_a_map_that_meets_the_brief() {
        const Sandbox sandbox(blanked(gate_puzzle()));
        const auto before = sandbox.files();
        const auto generate = [&sandbox](const QStringList& more) {
            return run_creel(QStringList{"generate", sandbox.project(), "pike", "--json"} + more);
        };
        const auto hopeless = generate({"--tries", "3", "--apply"});
        QCOMPARE(hopeless.status, 1);
        QVERIFY2(hopeless.out.contains("the best play wins only 0%"), qPrintable(hopeless.out));
        for (const auto* cell : {"7,0", "1", "a,b"}) {
            QCOMPARE(generate({"--keep", cell}).status, 2);
        }
        const auto shown = generate({"--keep", "0,0", "--keep", "1,0"});
        QCOMPARE(shown.status, 0);
        QVERIFY(sandbox.files() == before);

        QCOMPARE(generate({"--keep", "0,0", "--keep", "1,0", "--apply"}).status, 0);
        const auto rows = *value_at(json(sandbox.read("bosses/pike.json")), {"map", "rows"});
        QCOMPARE(rows, shown.at({"maps", 0U, "rows"}));
        QVERIFY(rows.list()->front().text()->starts_with(".."));
        QCOMPARE(run_creel({"check", sandbox.project(), "--strict"}).status, 0);
    }

    void odds_follow_the_bait_and_the_gear() {
        auto files = mill_pond({{"spots/brook.json", R"({"hooking": "bait", "fish": ["chub"]})"}});
        const Sandbox sandbox(with_field(files, "gear/stakes", {"effects", "attracts"}, R"({"chub": 6})"));
        const auto chance = [&sandbox](const char* fish, const QStringList& more) {
            return run_creel(QStringList{"odds", sandbox.project(), "mill_pond", "--json"} + more)
                .number_at({"fish", fish});
        };
        QCOMPARE(chance("chub", {}), 0.4);
        QCOMPARE(chance("old_whiskers", {}), 0.0);
        QCOMPARE(chance("perch", {"--bait", "worm"}), 24.0 / 28);
        QCOMPARE(chance("perch", {"--bait", "worm", "--gear", "ash_rod,stakes"}), 0.5);
        QCOMPARE(chance("old_whiskers", {"--bait", "stink_dough"}), 1.0);
        QCOMPARE(run_creel({"odds", sandbox.project(), "brook", "--bait", "stink_dough"}).status, 1);
    }
};

CREEL_SUITE(BossCommandsTest);

} // namespace creel::test

#include "boss_commands_test.moc"
