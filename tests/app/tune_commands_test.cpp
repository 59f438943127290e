#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

class TuneCommandsTest : public QObject {
    Q_OBJECT

    /// A cast at the brook is worth 5 or 15.
    static Files wanting(std::string_view targets) {
        const auto files = with_field(valley({{"fish/chub.json", R"({"price": 15})"}}), "spots/brook",
                                      {"fish"}, R"(["dace", "chub"])");
        return with_field(files, "spots/brook", {"targets"}, targets);
    }

private Q_SLOTS:
    void tune_writes_only_when_asked_and_the_check_then_passes() {
        const Sandbox sandbox(wanting(R"([{"metric": "worth", "min": 20, "max": 30, "runs": 200}])"));
        const auto before = sandbox.files();
        const QStringList words{"tune", sandbox.project(), "--vary", "fish/*:price", "--json"};
        const auto proposed = run_creel(words);
        QVERIFY(proposed.status == 0 && sandbox.files() == before);
        QCOMPARE(proposed.at({"changes"}).list()->size(), 2U);
        QCOMPARE(run_program("taskset", QStringList{"-c", "0", program_path("creel")} + words).out,
                 proposed.out);
        QCOMPARE(run_creel(words + QStringList{"--apply"}).at({"changes"}), proposed.at({"changes"}));
        QVERIFY(!run_creel({"check", sandbox.project()}).out.contains("target-missed"));
        QCOMPARE(run_creel(words).at({"changes"}), json("[]"));
    }

    void tune_that_cannot_meet_a_target_says_how_near_it_came_and_changes_nothing() {
        const Sandbox sandbox(wanting(R"([{"metric": "worth", "min": 200, "runs": 50}])"));
        const auto before = sandbox.files();
        const auto ran = run_creel({"tune", sandbox.project(), "--vary", "fish/*:price=1..40", "--apply"});
        QVERIFY2(ran.status == 1 && ran.out.contains("40.0") && ran.out.contains("Nothing was changed"),
                 qPrintable(ran.out));
        QVERIFY(sandbox.files() == before);
    }

    void the_figures_of_a_target_with_a_long_name_stand_under_their_headings() {
        const Sandbox sandbox(wanting(R"([{"metric": "worth", "min": 20, "max": 30, "runs": 200}])"));
        const auto lines = run_creel({"tune", sandbox.project(), "--vary", "fish/*:price"}).out.split('\n');
        const auto column_of = [&lines](const char* words) {
            return lines.filter(words).value(0).indexOf(words);
        };
        QVERIFY(column_of("from 20") > 50);
        QCOMPARE(column_of("Should be"), column_of("from 20"));
    }

    void a_number_that_is_wrongly_named_is_wrong_usage() {
        const Sandbox sandbox(wanting(R"([{"metric": "worth", "min": 20}])"));
        for (const auto& [vary, words] : {std::pair{"dace", "KIND/ID:FIELD"},
                                          {"fishes/dace:price", "no kind"},
                                          {"fish/dice:price", "no record"},
                                          {"fish/dace:name", "no number"},
                                          {"spots/brook:targets[0].min", "no number"},
                                          {"fish/dace:price=9..1", "lesser number first"},
                                          {"fish/dace:price=-9..-1", "no value in that range"}}) {
            const auto ran = run_creel({"tune", sandbox.project(), "--vary", vary});
            QVERIFY2(ran.status == 2 && ran.err.contains(words), qPrintable(ran.err));
        }
    }

    void a_sweep_measures_each_value_with_its_interval() {
        const Sandbox sandbox(wanting(R"([{"metric": "worth", "runs": 200}])"));
        const auto ran = run_creel({"sweep", sandbox.project(), "--vary", "fish/dace:price=15..35", "--steps",
                                    "3", "--spot", "brook", "--json"});
        const auto at = [&ran](std::size_t point, const char* key) {
            return ran.number_at({"figures", std::size_t{0}, "points", point, key});
        };
        QVERIFY2(at(0, "at") == 15 && at(0, "value") == 15 && at(2, "at") == 35, qPrintable(ran.out));
        QVERIFY(at(2, "low") < 25 && at(2, "high") > 25 && at(2, "high") < 30);
    }

    void a_diff_tells_how_a_bosss_win_rate_moved() {
        const auto files = with_field(valley(), "project", {"targets"},
                                      R"([{"metric": "win_rate", "boss": "old_whiskers", "runs": 100}])");
        const Sandbox before(files);
        const Sandbox after(with_field(files, "fish/old_whiskers", {"tile", "stamina"}, "2"));
        QVERIFY(run_creel({"diff", before.project(), after.project()})
                    .out.contains("Win rate against Old Whiskers"));
    }
};

CREEL_SUITE(TuneCommandsTest);

} // namespace creel::test

#include "tune_commands_test.moc"
