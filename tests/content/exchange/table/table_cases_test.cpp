#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace creel::test {

/// The files in `cases/`, each of which once gave a wrong value or none, through the real program.
class TableCasesTest : public QObject {
    Q_OBJECT

    static Ran import_case(const Sandbox& sandbox, const QString& kind, const QStringList& words) {
        return run_creel(
            QStringList{"import-table", sandbox.project(), kind,
                        CREEL_SOURCE_DIR "/tests/content/exchange/table/cases/" + words.front()} +
            words.mid(1));
    }

private Q_SLOTS:
    void a_case_gives_its_records_data() {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("records");
        const auto add = [](const QStringList& words, const char* records) {
            QTest::newRow(qPrintable(words.front())) << words << records;
        };
        add({"shift_jis.csv", "--encoding", "shift_jis"}, R"([{"name": "アユ", "price": 5}])");
        add({"windows_1250.csv", "--encoding", "windows-1250"}, R"([{"name": "Węgorz"}, {"name": "Okoń"}])");
        add({"sharp_s.csv", "--encoding", "windows-1252"}, R"([{"description": "„groß“"}])");
        add({"merged_down.xlsx"}, R"([{"tier": 3, "points": 10}, {"tier": 3, "points": 20}])");
        add({"unit_in_format.xlsx"}, R"([{"weight_lb": 5.512}])");
        add({"unit_in_heading.csv", "--column", "WeightKg=weight_lb"}, R"([{"weight_lb": 4.409}])");
        add({"unknown_units.csv", "--column", "Beat (min)="}, R"([{"price": 3000}])");
        add({"guard_export_saved_as.xlsx"},
            R"([{"name": "+1 Pike", "description": "- bites at dusk", "look": {"model_heading": "-x"}}])");
        add({"heading_minus.csv"}, R"([{"look": {"model_heading": "-x"}}, {"look": {"model_heading": "-z"}},
                                       {"look": {"model_heading": "-x"}}, {"look": {"model_heading": "-x"}}])");
        add({"dot_thousands.tsv", "--decimal", "comma"}, R"([{"weight_lb": 1200, "depth_ft": [0, 1500]}])");
        add({"type_row.csv"}, "[{}]");
        add({"no_header.csv", "--no-header", "--column", "A=name", "--column", "B=price"},
            R"([{"price": 5}, {"price": 6}])");
        add({"rods.csv", "--set", "slot=rod"},
            R"([{"name": "Alpha rod", "slot": "rod", "cost": {"money": 10}}])");
        add({"time_words.csv", "--value", "time:All day=any", "--value", "time:Daytime=day", "--value",
             "time:Nighttime=night"},
            R"([{}, {"time": "day"}, {"time": "night"}])");
        add({"price_per_kg.csv", "--column", "Price per kg=price"}, R"([{"price": 12}])");
    }

    void a_case_gives_its_records() {
        QFETCH(const QStringList, words);
        QFETCH(const QString, records);
        const Sandbox sandbox(Files{{"project.json", R"({"format": 1})"}});
        QCOMPARE(import_case(sandbox, words.front() == u"rods.csv" ? "gear" : "fish", words).err, "");
        Value::List made;
        for (const auto& [file, text] : sandbox.files()) {
            if (file != "project.json") {
                made.push_back(json(text));
            }
        }
        QCOMPARE(Value(made), json(records.toStdString()));
    }

    void a_doubt_names_its_place_and_what_settles_it() {
        const Sandbox sandbox(pond());
        for (const auto& [file, place, cure] :
             {std::tuple{"shift_jis.csv", "Line 2", "--encoding"},
              {"windows_1250.csv", "Line 2", "--encoding"},
              {"dot_thousands.tsv", "Line 2, column C", "--decimal"},
              {"unknown_units.csv", "Line 2, column B", "1800000"},
              {"formula_placeholder_zero.xlsx", "Line 2, column E", "in a spreadsheet"},
              {"no_header.csv", ":1:", "--no-header"},
              {"time_words.csv", "Line 3, column B", "--value"}}) {
            const auto ran = import_case(sandbox, "fish", {file});
            QVERIFY2(ran.status == 1 && ran.err.contains(place) && ran.err.contains(cure),
                     qPrintable(ran.err));
        }
        QVERIFY(import_case(sandbox, "gear", {"rods.csv"}).err.contains("--set"));
        QCOMPARE(sandbox.files(), pond());
    }

    void cells_that_a_short_row_lacks_change_nothing() {
        const Sandbox sandbox(
            pond({{"fish/roach.json", R"({"rarity": 7, "price": 4, "tile": {"stamina": 22}})"}}));
        QCOMPARE(import_case(sandbox, "fish", {"short_row.csv"}).status, 0);
        QCOMPARE(json(sandbox.read("fish/roach.json")),
                 json(R"({"rarity": 7, "points": 10, "price": 4, "tile": {"stamina": 22}})"));
    }
};

CREEL_SUITE(TableCasesTest);

} // namespace creel::test

#include "table_cases_test.moc"
