#include "content/exchange/table/cells/units.h"
#include "content/exchange/table/formats/table_reader.h"
#include "content/exchange/table/table_export.h"
#include "tests/content/exchange/table/imported.h"
#include "tests/support/suite.h"

namespace creel::test {
namespace {

const TableColumn* fish_column(const QString& key) {
    return match_heading({{}, *find_kind("fish")}, key).column;
}

} // namespace

/// The options that settle a doubt, and what an import must leave alone.
class TableDoubtsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void text_is_read_in_the_encoding_that_is_named_unless_it_has_a_bom() {
        using namespace std::string_literals;
        for (const auto& [encoding, bytes, text] : {std::tuple{"koi8-r", "\xFD\xD5\xCB\xC1"s, "Щука"},
                                                    {"GBK", "\xC0\xF0"s, "鲤"},
                                                    {"cp932", "\x95\x5C"s, "表"},
                                                    {"windows-1258", "Ca"s, "Ca"},
                                                    {"UTF-16BE", "\0D\0a\0b"s, "Dab"},
                                                    {"utf-32le", "D\0\0\0"s, "D"},
                                                    {"windows-1252", "\xEF\xBB\xBF\xC3\xA9"s, "é"}}) {
            QCOMPARE(read_table(bytes, "table", encoding).value().sheets.front().row(0).front().text, text);
        }
        QCOMPARE(read_table("name\nDab\n\x81", "table", "shift_jis").error().findings.front().line, 3);
        QCOMPARE(read_table("name", "table", "klingon").error().findings.front().code, "bad-table");
    }

    void a_chosen_column_keeps_the_unit_of_its_heading() {
        const auto read = [](const QString& heading, const QString& field) {
            const auto* column = fish_column(field);
            const auto records = records_of(imported(("id\t" + heading + "\na\t2\n").toStdString(), {},
                                                     {.headings = {{heading, column}}}));
            return records.object() != nullptr ? *value_at(*records.find("a"), column->path) : Value();
        };
        for (const auto* heading : {"kg", "MassKG", "masskg", "Gewicht [kg]", "体重kg", "kg per fish",
                                    "Fish's kilos", "Peso em quilos"}) {
            QCOMPARE(read(heading, "weight_lb"), json("4.409"));
        }
        for (const auto* heading :
             {"Mass (stone)", "MassStone", "Length cm", "Weight (min) kg g", "Weight (wet)", "Weight x10",
              "WeightX10", "Weight / 100", "10x weight", "weight_jin", "Peso em arrobas", "Weight metric"}) {
            QCOMPARE(read(heading, "weight_lb"), Value());
        }
        for (const auto* heading :
             {"Weights in the lake", "weight_avg", "Weight adult", "Peso", "Weight 2"}) {
            QCOMPARE(read(heading, "weight_lb"), json("2"));
        }
        QCOMPARE(read("weight_dag", "weight_lb"), json("0.044"));
        QCOMPARE(read("Price x10", "price"), Value());
        QCOMPARE(read("Price x100", "price"), json("200"));
        QCOMPARE(read("Rarity /10", "rarity"), json("2"));
        QCOMPARE(read("Price (per kg)", "price"), json("2"));
        QCOMPARE(read("Value (thousands of dollars)", "price"), json("2000"));
        for (const auto* heading :
             {"Price (per kg)", "Price (cents)", "Points (%)", "Weight stone", "Beat (frames)"}) {
            QCOMPARE(codes_of(imported(std::string("id,") + heading + "\na,2\n")), "bad-table:1");
        }
        Field speed;
        speed.unit = {"ft/s"};
        QCOMPARE(unit_factor("feet per minute", speed).value_or(0), 1.0 / 60);
    }

    void a_remark_puts_in_doubt_the_numbers_that_it_may_be_about() {
        const std::string table = "name,weight,price\nDab,2,$3\n";
        for (const auto& [remark, column] : {std::pair{"Prices in thousands", 2U},
                                             {"Prices are thousands of gold", 2U},
                                             {"Prices ($000s)", 2U},
                                             {"All figures x1000", 2U},
                                             {"Prices in cents", 2U},
                                             {"Fish (metric)", 1U},
                                             {"All units are metric", 1U},
                                             {"Weights are kilograms", 1U},
                                             {"Weights in stone", 1U}}) {
            for (const auto& text : {remark + ('\n' + table), table + "# " + remark + "\nEel,1,1\n",
                                     remark + std::string("\n\n|name|weight|price|\n|-|-|-|\n|Dab|2|3|\n")}) {
                const auto result = imported(text);
                QVERIFY2(codes_of(result).startsWith("table-guess") && !result.bad_cells.empty(),
                         text.c_str());
                QCOMPARE(result.bad_cells.rbegin()->first.second, column);
            }
        }
        for (const auto* title : {"Thousands of fish", "Top 1000 fish", "Weights and prices of Stone Lake",
                                  "Weights in lb; prices in gold", "Fish in the lake (v2)"}) {
            QCOMPARE(codes_of(imported(title + ('\n' + table))), "");
        }
        QCOMPARE(records_of(imported(
                     "Metric. Prices in thousands\nid,Weight (kg),Price (thousands),points\na,2,3,4\n")),
                 json(R"({"a": {"weight_lb": 4.409, "points": 4, "price": 3000}})"));
    }

    void a_table_of_two_columns_may_have_empty_cells() {
        QCOMPARE(imported("id,name\n,Dab\neel,\nide,Ide\n").added, 3U);
        const auto content = content_of({{"fish/dab.json", R"({"points": 5})"}});
        QCOMPARE(records_of(imported("name,points\nDab,\nEel,2\n", content)),
                 json(R"({"dab": {}, "eel": {"points": 2}})"));
    }

    void a_row_of_an_engines_types_is_passed_over() {
        QCOMPARE(records_of(imported("id,name,description\nFName,FText,FString\na,A,Flat\n")),
                 json(R"({"a": {"description": "Flat"}})"));
    }

    void former_ids_are_followed_in_json_and_in_the_keys_of_translations() {
        const auto content = content_of(
            {{"fish/perch.json", R"({"former_ids": ["bass"]})"},
             {"tiles/reeds.json", R"({"former_ids": ["weeds"]})"},
             {"fish/stale.json", R"({"tile": {"tires_on": ["weeds"]}})"},
             {"locales/fr.json", R"({"texts": {"fish/perch.name": "Bar", "tiles/reeds.name": "Joncs"}})"}});
        const auto locale = [&content](const std::string& texts) {
            return imported("id\ttexts\nfr\t\"" + texts + "\"\n", content, {}, "locales");
        };
        QCOMPARE(locale("fish/bass.name: Bar\ntiles/reeds.name: Joncs").unchanged, 1U);
        QCOMPARE(codes_of(locale("fish/bass.name: Bar\nfish/perch.name: Perche")), "bad-value:2");
        QCOMPARE(
            records_of(imported("id\ttires_on\na\tjson:[\"weeds\"]\nstale\tjson:[\"weeds\"]\n", content)),
            json(R"({"a": {"tile": {"tires_on": ["reeds"]}}})"));
    }

    void without_a_header_a_letter_is_no_unit() {
        QCOMPARE(records_of(imported("Dab,,,,,,2\n", {},
                                     {.headings = {{"A", fish_column("name")}, {"g", fish_column("weight")}},
                                      .has_header = false})),
                 json(R"({"dab": {"weight_lb": 2}})"));
    }

    void a_fixed_value_has_no_rival_and_is_refused_once() {
        const ImportOptions options{.fixed_values = {{fish_column("tier"), "lots"}}, .skip_bad_rows = true};
        QCOMPARE(codes_of(imported("id\na\nb\n", {}, options)), "bad-value:2");
        QVERIFY(imported("id\na\nb\n", {}, options).is_blocked());
        QCOMPARE(codes_of(imported("id,tier\na,2\n", {}, options)), "bad-table:1");
        QCOMPARE(records_of(imported("id;rarity\na;0,5\n", {},
                                     {.fixed_values = {{fish_column("weight"), "1.125"}}})),
                 json(R"({"a": {"weight_lb": 1.125, "rarity": 0.5}})"));
    }

    void a_replacement_serves_any_cell_of_its_field_and_no_other() {
        const ImportOptions options{.replacements = {{fish_column("id"), "?", "dab"},
                                                     {fish_column("depth"), "surface", "1"},
                                                     {fish_column("tier"), "", "4"},
                                                     {fish_column("tires_on"), "Stones", "rock"}}};
        QCOMPARE(
            records_of(imported(
                "id,description,tier,min depth,tires_on\n?,surface,,Surface,\"mud, stones\"\n", {}, options)),
            json(
                R"({"dab": {"description": "surface", "tier": 4, "depth_ft": [1, 40000], "tile": {"tires_on": ["mud", "rock"]}}})"));
    }

    void a_record_is_not_taken_for_a_row_of_types_or_units() {
        QCOMPARE(imported("id,name,slot\nfloat,Float,float\n", {}, {}, "gear").added, 1U);
        QCOMPARE(imported("id,slot\nfloat,float\n", {}, {}, "gear").added, 1U);
        QCOMPARE(imported("id,name,slot\nstring,String,line\n", {}, {}, "gear").added, 1U);
        QCOMPARE(codes_of(imported("name,weight\nDab,lb\nEel,2\n")), "bad-value:2");
        QCOMPARE(imported("name,weight,price\nDab\nEel\n").added, 2U);
    }

    void former_ids_find_records_and_are_never_lost() {
        const auto content = content_of({{"fish/perch.json", R"({"former_ids": ["bass"]})"},
                                         {"tiles/reeds.json", R"({"former_ids": ["weeds"]})"}});
        const auto right = json(R"({"perch": {"tile": {"tires_on": ["reeds"]}, "former_ids": ["bass"]}})");
        QCOMPARE(records_of(imported("id,tires_on,former_ids\nbass,weeds,\n", content)), right);
        QCOMPARE(records_of(imported("name,tires_on\nBass,Weeds\n", content)), right);
        QCOMPARE(codes_of(imported("id\nbass\nperch\n", content)), "duplicate-row:3");
    }

    void comments_and_the_schema_stay() {
        const auto content =
            content_of({{"fish/a.json",
                         "{\n\"$schema\": \"fish.json\",\n// Why.\n\"points\": 5, \"price\": 2 // How.\n}"}});
        const auto text =
            imported("id,points,price,unknown_fields\na,6,,\n", content).edit.changes.at(0).after->text();
        for (const auto* part : {"\"$schema\": \"fish.json\"", "// Why.\n  \"points\": 6", "// How."}) {
            QVERIFY2(text.find(part) != std::string::npos, text.c_str());
        }
        QVERIFY(table_bytes(content, *find_kind("fish"), TableFormat::csv).value().find("schema") ==
                std::string::npos);
    }

    void a_cell_can_be_mended_added_and_emptied() {
        auto book = read_table("id,points,price\njunk\na,lots,3\nb\n", "table").value();
        auto& sheet = book.sheets.front();
        sheet.mend(2, 0, "");
        sheet.mend(3, 1, "5");
        sheet.mend(3, 2, "");
        sheet.mend(4, 2, "7");
        QCOMPARE(records_of(import_table({}, *find_kind("fish"), book).value()),
                 json(R"({"a": {"points": 5}, "b": {"price": 7}})"));
    }
};

CREEL_SUITE(TableDoubtsTest);

} // namespace creel::test

#include "table_doubts_test.moc"
