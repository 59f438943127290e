#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace creel::test {
namespace {

Ran run_import(const Sandbox& sandbox, const std::string& table, const QStringList& flags = {}) {
    write_text(sandbox.beside("рыба 1.csv"), table);
    return run_creel(
        QStringList{"import-table", sandbox.project(), "fish", sandbox.beside("рыба 1.csv"), "--json"} +
            flags,
        {"LC_ALL=de_DE.UTF-8"});
}

} // namespace

class TableCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void an_import_adds_and_changes_unless_it_is_a_dry_run() {
        const Sandbox sandbox(pond());
        for (const bool is_dry : {true, false}) {
            QCOMPARE(sandbox.files(), pond());
            const auto ran = run_import(sandbox, "name,rarity\nDab,0.5\nBass,9\n",
                                        is_dry ? QStringList{"--dry-run"} : QStringList());
            QCOMPARE(ran.status, 0);
            QCOMPARE(ran.json(),
                     json(R"({"added": 1, "changed": 1, "unchanged": 0, "skipped": 0, "findings": []})"));
        }
        QCOMPARE(json(sandbox.read("fish/dab.json")), json(R"({"rarity": 0.5})"));
    }

    void a_bad_row_stops_everything_unless_it_is_skipped() {
        const Sandbox sandbox(pond());
        const std::string table = "name,points\nDab,1\nEel,#VALUE!\n";
        const auto refused = run_import(sandbox, table);
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.at({"findings", 0U, "line"}), Value(3));
        QVERIFY(refused.err.contains("#VALUE!"));
        QCOMPARE(sandbox.files(), pond());
        const auto skipped = run_import(sandbox, table, {"--skip-bad-rows"});
        QCOMPARE(skipped.status, 0);
        QCOMPARE(skipped.at({"findings", 0U, "severity"}), Value("warning"));
        QCOMPARE(sandbox.files().size(), pond().size() + 1);
    }

    void a_column_is_mapped_or_skipped() {
        const Sandbox sandbox(pond());
        const auto mapped = run_import(sandbox, "item,Weight,speed\ndab,0.5,3\n",
                                       {"--column", "item=id", "--column", "weight=rarity"});
        QCOMPARE(mapped.at({"findings", 0U, "code"}), Value("unmapped-column"));
        QCOMPARE(json(sandbox.read("fish/dab.json")), json(R"({"rarity": 0.5})"));
        QCOMPARE(run_import(sandbox, "id,speed\ndab,3\n", {"--column", "speed="}).at({"findings"}),
                 json("[]"));
    }

    void each_fault_has_its_exit_status() {
        const Sandbox sandbox(pond());
        const std::string table = "id\tweight\ndab\t1,200\n";
        QCOMPARE(run_import(sandbox, table).status, 1);
        QCOMPARE(run_import(sandbox, "").status, 1);
        QCOMPARE(run_import(sandbox, table, {"--sheet", "Other"}).status, 1);
        QVERIFY(run_import(sandbox, table, {"--column", "mass=rarity"}).err.contains("no column \"mass\""));
        for (const auto* flag : {"--column=weight", "--column=weight=rarety", "--decimal=dash"}) {
            QCOMPARE(run_import(sandbox, table, {flag}).status, 2);
        }
        QCOMPARE(run_creel({"import-table", sandbox.project(), "fish", sandbox.beside("none.csv")}).status,
                 2);
        QCOMPARE(sandbox.files(), pond());
        QCOMPARE(run_import(sandbox, table, {"--decimal", "comma"}).status, 0);
    }

    void an_export_imports_back_unchanged() {
        const Sandbox sandbox(pond());
        for (const auto* name : {"fish.csv", "fish.TSV", "рыба.xlsx"}) {
            QCOMPARE(
                run_creel({"export-table", sandbox.project(), "fish", "-o", sandbox.beside(name)}).status, 0);
            QCOMPARE(run_creel({"import-table", sandbox.project(), "fish", sandbox.beside(name)}).out,
                     "0 added, 0 changed, 2 unchanged.\n");
        }
        QVERIFY(read_text(sandbox.beside("fish.csv")).starts_with("\xEF\xBB\xBFid,name,"));
        QCOMPARE(
            run_creel({"export-table", sandbox.project(), "fish", "-o", sandbox.beside("fish.ods")}).status,
            2);
        sandbox.write("fish/pike.json", "{");
        QCOMPARE(
            run_creel({"export-table", sandbox.project(), "fish", "-o", sandbox.beside("fish.csv")}).status,
            1);
    }
};

CREEL_SUITE(TableCommandsTest);

} // namespace creel::test

#include "table_commands_test.moc"
