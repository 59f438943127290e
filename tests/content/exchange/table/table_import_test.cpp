#include "content/exchange/table/formats/table_reader.h"
#include "tests/content/exchange/table/imported.h"
#include "tests/support/suite.h"

namespace creel::test {
namespace {

TableImport one_cell(const QString& kind, const QString& heading, QString text) {
    const auto content = content_of(pond({{"tiles/lily_pads.json", "{}"},
                                          {"tiles/rock_big.json", R"({"name": "Rock, Big"})"},
                                          {"gear/net.json", R"({"slot": "box"})"},
                                          {"gear/a.json", R"({"slot": "box", "name": "Twin"})"},
                                          {"gear/b.json", R"({"slot": "box", "name": "Twin"})"},
                                          {"baits/worm.json", R"({"type": "meat"})"}}));
    return imported(("id\t" + heading + "\n" + (kind == u"gear" ? "net" : "dab") + "\t\"" +
                     text.replace('"', "\"\"") + "\"\n")
                        .toStdString(),
                    content, {}, kind.toStdString());
}

} // namespace

class TableImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_cell_is_read_as_people_write_it_data() {
        QTest::addColumn<QStringList>("cell");
        const std::vector<QStringList> cells{
            {"fish", "weight", "1 kg", R"({"weight_lb": 2.205})"},
            {"fish", "Weight (g)", "500", R"({"weight_lb": 1.102})"},
            {"fish", "weight_kg", "2 lb 4 oz", R"({"weight_lb": 2.25})"},
            {"fish", "Weight (average, in kg)", "1", R"({"weight_lb": 2.205})"},
            {"fish", "WeightKg", "2", R"({"weight_lb": 4.409})"},
            {"fish", "WEIGHTG", "500", R"({"weight_lb": 1.102})"},
            {"fish", "Weight in grams", "500", R"({"weight_lb": 1.102})"},
            {"fish", "Weight/oz", "8", R"({"weight_lb": 0.5})"},
            {"fish", "Weight（㎏）", "2", R"({"weight_lb": 4.409})"},
            {"fish", "Depth (min, m)", "3", R"({"depth_ft": [9.843, 40000]})"},
            {"fish", "maxDepthCm", "3048", R"({"depth_ft": [0, 100]})"},
            {"fish", "Max depth (\")", "24", R"({"depth_ft": [0, 2]})"},
            {"fish", "Beat (min)", "0.5", R"({"tile": {"beat_ms": 30000}})"},
            {"fish", "beat_sec", "2", R"({"tile": {"beat_ms": 2000}})"},
            {"fish", "Price (thousands)", "$3", R"({"price": 3000})"},
            {"fish", "Price (x1000)", "1.5", R"({"price": 1500})"},
            {"fish", "Price (gold)", "2k", R"({"price": 2000})"},
            {"fish", "weight_spread_pct", "20", R"({"weight_spread": 0.2})"},
            {"fish", "Model faces", "–Z", R"({"look": {"model_heading": "-z"}})"},
            {"fish", "weight", "1.200,5", R"({"weight_lb": 1200.5})"},
            {"fish", "weight", "1,2", R"({"weight_lb": 1.2})"},
            {"fish", "weight", "0.30000000000000004", R"({"weight_lb": 0.3})"},
            {"fish", "points", "1,200", R"({"points": 1200})"},
            {"fish", "points", "12.00", R"({"points": 12})"},
            {"fish", "price", "$1,200.00", R"({"price": 1200})"},
            {"fish", "price", "15 €", R"({"price": 15})"},
            {"fish", "Weight spread", "20 %", R"({"weight_spread": 0.2})"},
            {"fish", "Weight spread (%)", "20", R"({"weight_spread": 0.2})"},
            {"fish", "Rarity (1-100)", "３", R"({"rarity": 3})"},
            {"fish", "depth", "3–6 m", R"({"depth_ft": [9.843, 19.685]})"},
            {"fish", "depth", "3 m - 6", R"({"depth_ft": [9.843, 19.685]})"},
            {"fish", "depth", "0,5 - 1,5", R"({"depth_ft": [0.5, 1.5]})"},
            {"fish", "depth", "40+ ft", R"({"depth_ft": [40, 40000]})"},
            {"fish", "depth", "up to 40", R"({"depth_ft": [0, 40]})"},
            {"fish", "min_depth", "200", R"({"depth_ft": [200, 40000]})"},
            {"fish", "duel.attack", "−2", R"({"duel": {"attack": -2}})"},
            {"fish", "Duel damage", "2D6 + 1", R"({"duel": {"damage": "2d6+1"}})"},
            {"fish", "tile.beat_ms", "1.2 s", R"({"tile": {"beat_ms": 1200}})"},
            {"fish", "Stamina", "30", R"({"tile": {"stamina": 30}})"},
            {"fish", "mythic", "WAHR", R"({"mythic": true})"},
            {"fish", "mythic", "x", R"({"mythic": true})"},
            {"fish", "Body shape", "LONG JAW", R"({"look": {"shape": "long_jaw"}})"},
            {"fish", "Fin color", "#A1F", "{\"look\": {\"fin_colour\": \"#aa11ff\"}}"},
            {"fish", "likes", "none", "{}"},
            {"fish", "tires_on", "lily pads, Rock, Big",
             R"({"tile": {"tires_on": ["lily_pads", "rock_big"]}})"},
            {"fish", "description", "'=1+1", R"({"description": "=1+1"})"},
            {"fish", "description", "'x", "{\"description\": \"'x\"}"},
            {"fish", "description", "=\"007\"", R"({"description": "007"})"},
            {"gear", "attracts", "Bass: 2; Pike = 3",
             R"({"slot": "box", "effects": {"attracts": {"bass": 2, "pike": 3}}})"},
            {"gear", "effects.dex", "1 + 0.5/level",
             R"({"slot": "box", "effects": {"dex": {"base": 1, "per_level": 0.5}}})"},
            {"bait_tables", "entries", "Worm; Weight: 2\nworm",
             R"({"entries": [{"bait": "worm", "weight": 2}, {"bait": "worm"}]})"},
            {"places", "cell", "(-1, 2)", R"({"cell": [-1, 2]})"}};
        for (const auto& cell : cells) {
            QTest::newRow(qPrintable(cell[1] + ' ' + cell[2])) << cell;
        }
    }

    void a_cell_is_read_as_people_write_it() {
        QFETCH(const QStringList, cell);
        const auto result = one_cell(cell[0], cell[1], cell[2]);
        QCOMPARE(messages_of(result), "");
        QCOMPARE(result.edit.changes.at(0).after->written(), json(cell[3].toStdString()));
    }

    void a_bad_cell_names_its_place_and_cause_data() {
        QTest::addColumn<QStringList>("cell");
        const std::vector<QStringList> cells{{"weight", "heavy", "\"heavy\" is not a number"},
                                             {"weight", "#DIV/0!", "spreadsheet's error"},
                                             {"description", "#N/A", "spreadsheet's error"},
                                             {"weight", "3 stone", "\"stone\""},
                                             {"weight", "3 m", "cannot be converted"},
                                             {"weight", "1,200", "could be 1200 or 1.2"},
                                             {"points", "1.000", "--decimal"},
                                             {"beat", "1.200 s", "--decimal"},
                                             {"rarity", "0.0004", "rounded to 0,"},
                                             {"beat", "20500 µs", "rounded to 21,"},
                                             {"Model faces", "X", "--value"},
                                             {"weight", "1,2,3", "not a number"},
                                             {"weight", "1e999", "not a number"},
                                             {"weight", "2-3", "not a number"},
                                             {"weight", "-1", "must be from"},
                                             {"points", "2.5", "whole"},
                                             {"depth", "10-Oct", "made a date"},
                                             {"depth", "40", "not a range"},
                                             {"depth", "9-5", "above its max"},
                                             {"mythic", "maybe", "neither yes nor no"},
                                             {"time", "noon", "one of"},
                                             {"needs", "Twin", "could mean a and b"},
                                             {"points", "json:{", "not JSON"},
                                             {"unknown_fields", "json:1", "group"}};
        for (const auto& cell : cells) {
            QTest::newRow(qPrintable(cell[0] + ' ' + cell[1])) << cell;
        }
    }

    void a_bad_cell_names_its_place_and_cause() {
        QFETCH(const QStringList, cell);
        const auto result = one_cell("fish", cell[0], cell[1]);
        QVERIFY(result.is_blocked() && result.edit.empty());
        QVERIFY2(messages_of(result).startsWith("Line 2, column B (" + cell[0] + "): ") &&
                     messages_of(result).contains(cell[2]),
                 qPrintable(messages_of(result)));
    }

    void the_file_settles_a_doubtful_number() {
        const auto weight = [](std::string_view table, char mark = 0) {
            const auto records = records_of(imported(table, {}, {.decimal_mark = mark}));
            return records.object() != nullptr ? *value_at(records, {"a", "weight_lb"}) : Value();
        };
        QCOMPARE(weight("id\tweight\na\t1,200\nb\t0.5"), json("1200"));
        QCOMPARE(weight("id\tweight\na\t1,200\nb\t0,5"), json("1.2"));
        QCOMPARE(weight("id,weight,rarity\na,\"1,200\",0.5"), json("1200"));
        QCOMPARE(weight("id;weight;rarity\na;1,200;0,5"), json("1.2"));
        QCOMPARE(weight("id\tweight\na\t1,200", ','), json("1.2"));
        QCOMPARE(weight("id;weight\na;1.200"), Value());
        QCOMPARE(weight("id\tweight\tdepth\na\t1.200\t[0,40]"), Value());
        QCOMPARE(weight("id;weight\na;1,200"), Value());
        QCOMPARE(weight("id,weight\na,\"1,200\""), Value());
        QCOMPARE(weight("id,weight\na,1.200"), Value());
        QCOMPARE(weight("id,weight\na,1.125"), json("1.125"));
        QCOMPARE(weight("id|weight\na|1.125"), Value());
        QCOMPARE(codes_of(imported("id,weight\na,0.33333")), "rounded:2");
        QCOMPARE(codes_of(imported("id,Weight (stone)\na,3")), "bad-table:1");
    }

    void another_column_alone_settles_only_a_whole_number() {
        for (const auto* table :
             {"name,weight,rarity\nPike,1.125,\"0,5\"", "name;weight;rarity\nPike;1.125;0,5",
              "name\tweight\trarity\nPike\t1,200\t0.5", "name\tweight\trarity\nPike\t1,200\t0,5",
              "name\tprice\trarity\nPike\t1,000\t0,5"}) {
            QCOMPARE(codes_of(imported(table)), "bad-value:2");
            QVERIFY2(messages_of(imported(table)).contains("--decimal"), table);
        }
        QCOMPARE(records_of(imported("id\tprice\trarity\na\t1,000\t0.5")),
                 json(R"({"a": {"rarity": 0.5, "price": 1000}})"));
    }

    void a_number_must_have_the_decimal_mark_that_is_given() {
        for (const auto& [cell, mark] :
             {std::pair{"1.25", ','}, {"1,25", '.'}, {"1,200.5", ','}, {"1.5 kg", ','}}) {
            const auto result = imported(std::string("id\tweight\na\t") + cell, {}, {.decimal_mark = mark});
            QCOMPARE(codes_of(result), "bad-value:2");
            QVERIFY2(messages_of(result).contains("--decimal"), cell);
        }
        QCOMPARE(records_of(imported("id\tweight\tprice\na\t1.200,5\t7", {}, {.decimal_mark = ','})),
                 json(R"({"a": {"weight_lb": 1200.5, "price": 7}})"));
    }

    void a_missing_column_leaves_a_field_and_an_empty_cell_resets_it() {
        const auto content = content_of(
            {{"fish/x1.json",
              R"({"name": "Old Dab", "points": 5, "price": 7, "rank": "high", "depth_ft": [5, 9], "fins": 2})"}});
        QCOMPARE(
            records_of(imported("name,points,max depth\nOld Dab,,12\n", content)),
            json(
                R"({"x1": {"name": "Old Dab", "price": 7, "depth_ft": [5, 12], "rank": "high", "fins": 2}})"));
        QCOMPARE(imported("name,price\nx1,7\n", content).unchanged, 1U);
    }

    void names_in_any_script_get_distinct_ids() {
        const auto result = imported("name\nЩука\n鯉\n鮒\nStraße\nA-B\nA B\ncon\n",
                                     content_of({{"fish/a_b.json", R"({"name": "Other"})"}}));
        QStringList ids;
        for (const auto& change : result.edit.changes) {
            ids << QString::fromStdString(change.after->id());
        }
        QCOMPARE(ids.removeDuplicates(), 0);
        QCOMPARE(ids.filter("fish_").size(), 2);
        QCOMPARE(ids.mid(3) << ids.front(), (QStringList{"strasse", "a_b_2", "a_b_3", "con_", "shchuka"}));
    }

    void two_rows_for_one_record_name_both_lines() {
        const auto result = imported("id,name,points\n,dab,1\n\nx,Dab,2\nEel,,3\neel,,4\n,,5\n");
        QCOMPARE(codes_of(result), "duplicate-row:2 duplicate-row:6 bad-value:7");
        QVERIFY(messages_of(result).contains("line 2 and line 4"));
    }

    void a_shared_name_or_a_broken_record_is_not_guessed_at() {
        const auto content = content_of({{"fish/a.json", R"({"name": "Twin"})"},
                                         {"fish/b.json", R"({"name": "Twin"})"},
                                         {"fish/c.json", "{"}});
        QCOMPARE(codes_of(imported("name,points\nTwin,1\nC,2\n", content)), "bad-value:2 bad-value:3");
    }

    void rows_may_refer_to_each_other() {
        const auto result =
            imported("id,name,slot,parent\nr1,Cane,rod,Старое удилище\nr2,Старое удилище,Rod,Willow Rod\n",
                     {}, {}, "gear");
        QCOMPARE(*value_at(records_of(result), {"r1", "parent"}), Value("r2"));
        QCOMPARE(*value_at(records_of(result), {"r2", "parent"}), Value("willow_rod"));
        QCOMPARE(codes_of(result), "missing-reference:3");
        QVERIFY(messages_of(imported("name\nCane\n", {}, {}, "gear")).contains("slot is required"));
    }

    void a_flood_of_errors_is_counted() {
        std::string table = "id,points\n";
        for (int row = 0; row < 250; ++row) {
            table += 'f' + std::to_string(row) + ",lots\n";
        }
        const auto result = imported(table);
        QCOMPARE(result.bad_rows, 250U);
        QCOMPARE(result.findings.back().message.text(), "50 more of this sort are not listed.");
    }

    void it_can_be_cancelled() {
        const auto result = import_table({}, *find_kind("fish"), read_table("id\na\n", "table").value(), {},
                                         [](std::size_t, std::size_t) { return false; });
        QVERIFY(!result && result.error().cause == Failure::Cause::cancelled);
    }
};

CREEL_SUITE(TableImportTest);

} // namespace creel::test

#include "table_import_test.moc"
