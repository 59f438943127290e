#include "content/model/json/json_writer.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

class CareerCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void check_lists_what_is_stranded_and_export_refuses_it() {
        const Sandbox sandbox(with_field(valley(), "gear/ash_rod", {"cost", "scales"}, "1"));
        const auto ran = run_creel({"check", sandbox.project(), "--json"});
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.at({"findings", 0U, "code"}), Value("unreachable"));
        QVERIFY(write_json(ran.at({"findings", 0U, "stranded"})).find("places/falls") != std::string::npos);
        QCOMPARE(run_creel({"export", sandbox.project(), "-o", sandbox.beside("game.creelpack")}).status, 1);
    }

    void a_walkthrough_is_written_replayed_and_found_out_when_it_no_longer_holds() {
        const Sandbox sandbox(valley());
        const auto file = sandbox.beside("proof.json");
        const auto written = run_creel({"walkthrough", sandbox.project(), "-o", file, "--json"});
        QCOMPARE(written.at({"reached"}).list()->size(), 5U);
        const auto text = read_text(file);
        QCOMPARE(run_creel({"walkthrough", sandbox.project(), "-o", file}).status, 0);
        QCOMPARE(read_text(file), text);
        const QStringList replaying{"replay", sandbox.project(), file, "--json"};
        const auto replayed = run_creel(replaying);
        QVERIFY(replayed.status == 0 && replayed.at({"chosen_luck"}) == Value(true) &&
                replayed.at({"goals"}) == Value(5));

        const auto code_with = [&](const char* before, const char* after) {
            write_text(file, QByteArray::fromStdString(text).replace(before, after).toStdString());
            return run_creel(replaying).at({"findings", 0U, "code"});
        };
        QCOMPARE(code_with("luck 0", "luck zero"), Value("bad-replay"));
        QCOMPARE(code_with("buy_gear stakes", "buy_gear cane"), Value("replay-input"));
        QCOMPARE(code_with("places/falls", "places/moon"), Value("replay-outcome"));
        QCOMPARE(code_with("\"creel_walkthrough\": 1", "\"creel_walkthrough\": 2"), Value("newer-format"));
    }

    void an_unproved_career_has_its_inputs_and_gets_neither_a_walkthrough_nor_a_pack() {
        const Sandbox sandbox(with_field(with_field(valley(), "fish/dace", {"time"}, "\"day\""), "project",
                                         {"rules", "career", "dusk_hour"}, "6"));
        const auto ran = run_creel({"export", sandbox.project(), "-o", sandbox.beside("out"), "--json"});
        QCOMPARE(ran.at({"findings", 0U, "code"}), Value("career-unproved"));
        QCOMPARE(ran.at({"findings", 0U, "inputs", 0U}), Value("travel town"));
        QCOMPARE(run_creel({"walkthrough", sandbox.project(), "-o", sandbox.beside("out")}).status, 1);
        QVERIFY(!QFile::exists(sandbox.beside("out")));
    }

    void the_play_into_a_soft_lock_can_be_written_and_replayed() {
        auto files = with_field(valley(), "places/town", {"sells", "gear", Path::past_the_end}, "\"hat\"");
        files["gear/hat.json"] = R"({"slot": "clothes", "cost": {"quest_points": 1}})";
        const Sandbox sandbox(files);
        QCOMPARE(run_creel({"walkthrough", sandbox.project(), "-o", sandbox.beside("lock"), "--soft-locks"})
                     .status,
                 0);
        QVERIFY(read_text(sandbox.beside("lock")).find("buy_gear hat") != std::string::npos);
        QCOMPARE(run_creel({"replay", sandbox.project(), sandbox.beside("lock")}).status, 0);
    }

    void against_a_released_pack_a_rename_is_safe_and_a_deletion_is_not() {
        const Sandbox sandbox(valley());
        const auto pack = sandbox.beside("released.creelpack");
        QCOMPARE(run_creel({"export", sandbox.project(), "-o", pack}).status, 0);
        const QStringList check{"check", sandbox.project(), "--against", pack, "--json"};
        QCOMPARE(run_creel({"rename", sandbox.project(), "fish", "dace", "dart"}).status, 0);
        QCOMPARE(run_creel(check).status, 0);

        sandbox.write("fish/dart.json", R"({"price": 5})");
        const auto broken = run_creel(check);
        QCOMPARE(broken.status, 1);
        QCOMPARE(broken.at({"findings", 0U, "code"}), Value("save-break"));
        QCOMPARE(broken.at({"findings", 0U, "record"}), Value("fish/dace"));

        const auto missing =
            run_creel({"check", sandbox.project(), "--against", sandbox.beside("none.creelpack")});
        QCOMPARE(missing.status, 2);
        QVERIFY(missing.err.contains("none.creelpack"));
    }
};

CREEL_SUITE(CareerCommandsTest);

} // namespace creel::test

#include "career_commands_test.moc"
