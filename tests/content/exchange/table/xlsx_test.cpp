#include "content/exchange/table/formats/xlsx_writer.h"
#include "content/pack/zip_archive.h"
#include "tests/content/exchange/table/imported.h"
#include "tests/support/suite.h"

namespace creel::test {
namespace {

struct TestSheet {
    QString rows;
    QString attributes = "name='One'";
    QStringList merged;
};

/// Style 1 is a date, 2 a percentage, 3 a number with a unit, and 4 is shown in thousands.
std::string workbook_of(const std::vector<TestSheet>& sheets, const QString& strings = {},
                        const QString& settings = {}) {
    Entries parts{
        {"xl/sharedStrings.xml", ("<sst>" + strings + "</sst>").toStdString()},
        {"xl/styles.xml",
         "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='d\\-mmm'/><numFmt numFmtId='165' formatCode='0.0 &quot;pounds&quot;;[Red]0'/><numFmt numFmtId='166' formatCode='0.0,'/></numFmts>"
         "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='164'/><xf numFmtId='9'/><xf numFmtId='165'/><xf numFmtId='166'/></cellXfs></styleSheet>"}};
    QString tabs;
    QString relations;
    for (int number = 0; const auto& sheet : sheets) {
        tabs += QStringLiteral("<x:sheet %1 r:id='r%2'/>").arg(sheet.attributes).arg(++number);
        relations +=
            QStringLiteral("<Relationship Id='r%1' Type='t/worksheet' Target='/xl/s%1.xml'/>").arg(number);
        QString merged;
        for (const auto& range : sheet.merged) {
            merged += "<x:mergeCell ref='" + range + "'/>";
        }
        parts["xl/s" + std::to_string(number) + ".xml"] =
            ("<x:worksheet xmlns:x='m'><x:sheetData>" + sheet.rows + "</x:sheetData>" + merged +
             "</x:worksheet>")
                .toStdString();
    }
    parts["xl/workbook.xml"] =
        ("<x:workbook xmlns:x='m' xmlns:r='r'>" + tabs + settings + "</x:workbook>").toStdString();
    parts["xl/_rels/workbook.xml.rels"] = ("<Relationships>" + relations + "</Relationships>").toStdString();
    return make_zip(parts).value();
}

/// A text that is no cell's XML becomes an inline string.
QString row_of(const QStringList& cells) {
    QString xml = "<x:row>";
    for (const auto& cell : cells) {
        xml += cell.startsWith('<') ? cell : "<x:c t='inlineStr'><x:is><x:t>" + cell + "</x:t></x:is></x:c>";
    }
    return xml + "</x:row>";
}

} // namespace

class XlsxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void every_sort_of_cell_is_read() {
        const auto book = workbook_of(
            {{row_of(
                  {"Name", "Description", "Weight", "Weight spread", "Rarity", "Points", "Mythic", "Price"}) +
              "<row r='9'><c r='A9' t='s'><v>1</v></c><c t='str'><f>A1</f><v>a_x0020_b _x005F_x0041_</v></c><c s='3'><f>0.1+0.2</f><v>0.30000000000000004</v></c>"
              "<c s='2'><v>0.07</v></c><c><v>1.125</v></c><c r='G9' t='b'><v>1</v></c><c t='str'><f>B1</f><v></v></c><c r='XFD9' s='1'/></row>"}},
            "<si><t/></si><si><r><t>Old</t></r><r><rPr><b/></rPr><t xml:space='preserve'> Dab</t></r><rPh><t>no</t></rPh></si>");
        QCOMPARE(
            records_of(imported(book, {}, {.decimal_mark = ','})),
            json(
                R"({"old_dab": {"description": "a b _x0041_", "weight_lb": 0.3, "weight_spread": 0.07, "rarity": 1.125, "mythic": true}})"));
    }

    void dates_errors_and_formulas_without_results_are_refused() {
        const auto result = imported(workbook_of(
            {{row_of({"id", "depth"}) + row_of({"a", "<c s='1'><v>45296</v></c>"}) +
              row_of({"b", "<c t='e'><v>#REF!</v></c>"}) + row_of({"c", "<c><f>1+1</f><v/></c>"})}}));
        QCOMPARE(codes_of(result), "bad-value:2 bad-value:3 bad-value:4");
        for (const auto* words : {"is a date", "\"#REF!\"", "no saved result"}) {
            QVERIFY2(messages_of(result).contains(words), words);
        }
    }

    void a_result_that_the_file_calls_stale_is_refused() {
        const std::vector<TestSheet> sheets{
            {row_of({"id", "points"}) + row_of({"a", "<c><f>1+1</f><v>7</v></c>"})}};
        QCOMPARE(records_of(imported(workbook_of(sheets, {}, "<calcPr calcMode='manual'/>"))),
                 json(R"({"a": {"points": 7}})"));
        for (const auto* settings : {"<calcPr fullCalcOnLoad='true'/>", "<calcPr calcCompleted='0'/>",
                                     "<calcPr calcMode='manual' calcOnSave='0'/>"}) {
            QCOMPARE(codes_of(imported(workbook_of(sheets, {}, settings))), "bad-value:2");
        }
        QCOMPARE(codes_of(imported(
                     workbook_of({{row_of({"id", "name"}) + row_of({"a", "<c t='str'><f>A2</f></c>"})}}))),
                 "bad-value:2");
    }

    void a_number_that_is_shown_in_thousands_is_in_doubt_beside_a_unit() {
        const auto under = [](const QString& heading) {
            return imported(
                workbook_of({{row_of({"id", heading}) + row_of({"a", "<c s='4'><v>2500</v></c>"})}}));
        };
        for (const auto* heading : {"Weight (kg)", "weight_lb", "Price (thousands)"}) {
            QCOMPARE(codes_of(under(heading)), "bad-value:2");
        }
        QCOMPARE(records_of(under("Price")), json(R"({"a": {"price": 2500}})"));
    }

    void a_row_that_sums_up_its_column_is_no_record() {
        const auto with = [](const QString& formula, const QString& more = {}) {
            return imported(workbook_of({{row_of({"id", "points"}) + row_of({"a", "2"}) +
                                          row_of({"all", "<c><f>" + formula + "</f><v>2</v></c>"}) + more}}));
        };
        for (const auto* formula :
             {"SUM(B2:B2)", "ROUND(AVERAGE($B$2:$B$2),0)", "SUBTOTAL(109,Fish[points])"}) {
            QCOMPARE(codes_of(with(formula)), "note-row:3");
            QCOMPARE(records_of(with(formula)), json(R"({"a": {"points": 2}})"));
            QCOMPARE(codes_of(with(formula, row_of({"b", "3"}))), "table-guess:3");
        }
        for (const auto* formula : {"SUM(C3:E3)", "MAX(B2:B2)+1"}) {
            QCOMPARE(with(formula).added, 2U);
        }
    }

    void a_sheets_name_may_give_a_unit() {
        QCOMPARE(codes_of(imported(
                     workbook_of({{row_of({"id", "weight"}) + row_of({"a", "2"}), "name='Fish (metric)'"}}))),
                 "table-guess:2");
    }

    void merged_cells_all_have_the_value_that_they_show() {
        const auto rows = row_of({"Fish of the lake"}) +
                          row_of({"Name", "", "Weight", "Depth", "", "Points", "Price"}) +
                          row_of({"", "", "", "Min", "Max"}) + row_of({"Dab", "", "2", "5", "", "3"}) +
                          row_of({"Eel", "", "9", "1", "4", "6", "7"}) + row_of({"Source: the warden"});
        TestSheet sheet{.rows = rows,
                        .merged = {"A1:G1", "A2:B3", "C2:C3", "D2:E2", "F2:F3", "A4:B4", "A5:B5", "C4:C5",
                                   "D4:E4", "F4:G4", "A6:G6"}};
        QCOMPARE(records_of(imported(workbook_of({sheet}))),
                 json(R"({"dab": {"weight_lb": 2, "points": 3, "price": 3, "depth_ft": [5, 5]},
                          "eel": {"weight_lb": 2, "points": 6, "price": 7, "depth_ft": [1, 4]}})"));
        sheet.merged << "C4:D4";
        QCOMPARE(codes_of(imported(workbook_of({sheet}))), "bad-table:4");
    }

    void the_sheet_that_suits_the_kind_is_read() {
        const auto table = [](const QString& id) { return row_of({"id", "tier"}) + row_of({id, "1"}); };
        const auto book = workbook_of({{row_of({"Read me"})},
                                       {table("a"), "name='Fish old' state='hidden'"},
                                       {table("b"), "name='Gear'"},
                                       {table("d"), "name='Ideas'"},
                                       {table("c"), "name='Fish'"}});
        QCOMPARE(records_of(imported(book)), json(R"({"c": {}})"));
        QCOMPARE(codes_of(imported(book)), "unread-sheet:1");
        QCOMPARE(messages_of(imported(book)), "Only the sheet \"Fish\" is read, and not \"Ideas\".");
        for (const auto& doubtful :
             {workbook_of({{table("a"), "name='Lake'"}, {table("b"), "name='Sea'"}}),
              workbook_of({{row_of({"Read me"})}, {table("a"), "name='Old' state='hidden'"}})}) {
            QCOMPARE(codes_of(imported(doubtful)), "table-guess:1");
            QVERIFY(records_of(imported(doubtful)).text()->find("--sheet") != std::string::npos);
        }
        QCOMPARE(records_of(imported(book, {}, {.sheet = 1})), json(R"({"a": {}})"));
    }

    void a_damaged_workbook_is_refused() {
        QCOMPARE(codes_of(imported(workbook_of({{"<row>"}}))), "bad-table:0");
        QCOMPARE(codes_of(imported(workbook_of({{row_of({"<c t='s'><v>7</v></c>"})}}))), "bad-table:0");
        QVERIFY(messages_of(
                    imported(make_zip({{"xl/workbook.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"}}).value()))
                    .contains("DTD"));
        QVERIFY(messages_of(
                    imported(make_zip({{"_rels/.rels",
                                        "<Relationship Type='officeDocument' Target='xl/workbook.bin'/>"}})
                                 .value()))
                    .contains(".xlsb"));
    }

    void each_limit_of_a_workbook_is_kept() {
        QCOMPARE(codes_of(imported(workbook_of({{"<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>"}}))),
                 "limit:1048576");
        QCOMPARE(codes_of(imported(workbook_of(
                     {{QString("<row><c><v>1</v></c></row>").repeated(table_limits::rows + 1)}}))),
                 "limit:0");
        QCOMPARE(codes_of(imported(workbook_of({{QString("<a>").repeated(100)}}))), "limit:0");
        QCOMPARE(codes_of(imported(workbook_of({{"<a" + QString(" b=''").repeated(300) + "/>"}}))),
                 "limit:0");
        QCOMPARE(codes_of(imported(workbook_of(std::vector<TestSheet>(table_limits::sheets + 1)))),
                 "limit:0");
        // One string, used many times.
        QCOMPARE(codes_of(imported(workbook_of({{row_of({"<c t='s'><v>0</v></c>"}).repeated(70)}},
                                               "<si><t>" + QString(limits::mebibyte, 'a') + "</t></si>"))),
                 "limit:65");
    }

    void a_small_file_that_unpacks_past_the_limit_is_refused() {
        TextRows rows;
        for (int row = 0; row < 430; ++row) {
            rows.push_back({{std::to_string(row) + std::string(31'900, '&')}});
        }
        const auto book = write_xlsx(rows, "fish").value();
        QVERIFY(book.size() < limits::mebibyte);
        QCOMPARE(codes_of(imported(book)), "limit:0");
    }
};

CREEL_SUITE(XlsxTest);

} // namespace creel::test

#include "xlsx_test.moc"
