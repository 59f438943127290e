#include "content/exchange/table/formats/table_reader.h"
#include "content/pack/zip_archive.h"
#include "tests/content/exchange/table/imported.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace creel::test {
namespace {

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding) {
    return QStringEncoder(encoding)(QChar(0xFEFF) + text);
}

} // namespace

class TableFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void every_spelling_gives_the_same_records_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "name,weight_lb,depth_ft\nÉperlan,0.25,0–40\n\"Eel, Old\",1200,5-9\n";
        const auto add = [](const char* name, const QString& text) { QTest::newRow(name) << text.toUtf8(); };
        add("clean", clean);
        add("BOM and CRLF", QChar(0xFEFF) + QString(clean).replace("\n", "\r\n"));
        add("CR alone", QString(clean).replace('\n', '\r'));
        add("no last line end", clean.chopped(1));
        add("Ctrl+Z", clean + '\x1A');
        add("NFD", clean.normalized(QString::NormalizationForm_D));
        add("in a code fence", "```csv\n" + clean + "```\n");
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE,
                                    QStringConverter::Utf32LE, QStringConverter::Utf32BE}) {
            QTest::newRow(QStringConverter::nameForEncoding(encoding)) << encoded(clean, encoding);
        }
        add("semicolons", "Name;Weight;Depth\nÉperlan;0,25;0 - 40\nEel, Old;1.200;5 to 9\n");
        add("sep line", "sep=^\nname^weight^depth\nÉperlan^0,25^0..40\nEel, Old^1 200^5—9\n");
        add("pipes", "name|weight|depth\nÉperlan|.25|0-40\nEel, Old|1'200|5-9\n");
        add("tabs", "FISH\tWEIGHT_LB\tDepth range\nÉperlan\t2.5e-1\t0−40 feet\nEel, Old\t1,200\t[5, 9]\n");
        add("spaces and quotes",
            "\"name\" , \"weight\" , depth\n Éperlan\u00A0, \"0.25\" , 0-40\n \"Eel, Old\",1\u202F200,5-9\n");
        add("titles, notes and totals",
            "Fish\nBy the lake, in May\n\n,name,weight,depth,,\n,Éperlan,0.25,0-40,,\n,,,,,\n# deep ones, below\n,name,weight,depth,,\n,\"Eel, Old\",1200,5-9\n,Total,1200.25,\n,Source: the warden.\n");
        add("two columns for a range",
            "name,weight,Depth (min),max_depth_ft\nÉperlan,0.25,0,40\n\"Eel, Old\",1200,5,9\n");
        add("a header of two rows",
            "name,weight,Depth,\n,(oz),Min,Max\nÉperlan,4,0,40\n\"Eel, Old\",19200,5,9\n");
        add("a row of units", "name,weight,depth\n-,oz,ft\nÉperlan,4,0-40\n\"Eel, Old\",19200,5-9\n");
        add("a row of signs", "name,weight,depth,price\n-,-,-,$\nÉperlan,0.25,0-40\n\"Eel, Old\",1200,5-9\n");
        add("types and units",
            "name,weight,depth\nString,float32,int[]\nunit,[oz],ft\nÉperlan,4,0-40\n\"Eel, Old\",19200,5-9\n");
        add("Unreal's types", QString(clean).replace("_ft\n", "_ft\nFText,float,FVector2D\n"));
        add("types with units",
            "name,weight,depth\nName,Weight,Depth\nstring,float (oz),range\nÉperlan,4,0-40\n\"Eel, Old\",19200,5-9\n");
        add("a row of dashes", QString(clean).replace("_ft\n", "_ft\n,-,-\n"));
        add("a merged cell above",
            ",,Depth,\nname,weight,from,to\nÉperlan,0.25,0,40\n\"Eel, Old\",1200,5,9\n");
        add("Markdown",
            "# Fish\n\nSome words, and more.\n\n| **Fish** | Weight | Depth |\n|:--|--:|---|\n| [Éperlan](x.md) | `0.25` | 0–40 |\n\nMore:\n\n| **Fish** | Weight | Depth |\n|-|-|-|\n| *Eel, Old* | 1,200 | 5–9 |\n\nThe end.\n");
        add("Markdown without outer pipes",
            "Fish | Weight | Depth\n--- | --- | ---\nÉperlan | 0.25 | 0–40\nEel, Old | 1200 | 5–9");
    }

    void every_spelling_gives_the_same_records() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(records_of(imported(bytes.toStdString())),
                 json(R"({"eperlan": {"name": "Éperlan", "weight_lb": 0.25, "depth_ft": [0, 40]},
                          "eel_old": {"name": "Eel, Old", "weight_lb": 1200, "depth_ft": [5, 9]}})"));
    }

    void one_column_keeps_its_commas() {
        QCOMPARE(records_of(imported("Fish\nName\nEel, Old\nDab\n")),
                 json(R"({"eel_old": {"name": "Eel, Old"}, "dab": {}})"));
    }

    void quotes_may_stray_or_span_lines() {
        const auto result = imported(
            "id,description,points\na,\"One,\r\n\"\"two\"\"\",1\nb,A 12\" fish,2\nc,\"Big\" one,3\nd,\"The \"Big\" one, old\",4\ne,=\"007\",lots\n",
            {}, {.skip_bad_rows = true});
        QCOMPARE(codes_of(result), "bad-value:7");
        QStringList texts;
        for (const auto& change : result.edit.changes) {
            texts << QString::fromStdString(change.after->common().description);
        }
        QCOMPARE(texts, (QStringList{"One,\n\"two\"", "A 12\" fish", "\"Big\" one", "The \"Big\" one, old"}));
    }

    void what_cannot_be_read_is_named_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* words, const std::string& bytes, const char* codes) {
            QTest::newRow(words) << QByteArray::fromStdString(bytes) << codes << words;
        };
        add("empty", "\n,,\n", "bad-table:0");
        add(".xls", "\xD0\xCF\x11\xE0 and so on", "bad-table:0");
        add(".ods", make_zip({{"content.xml", "<a/>"}}).value(), "bad-table:0");
        add("zip file", make_zip({{"a.txt", "a"}}).value(), "bad-table:0");
        add("damaged", "PK\x03\x04 cut short", "bad-table:0");
        add("HTML", "<html><table></table></html>", "bad-table:0");
        add("not text", std::string("name,points,rarity\nDab,1,2\nEel,") + '\0' + ",3\n", "table-guess:3");
        add("Line 3 is not text in UTF-8", "name\r\nCrème\r\nCr\xE8me\r\n", "table-guess:3");
        add("--encoding", encoded("name\nDab\n", QStringConverter::Utf16LE).mid(2).toStdString(),
            "table-guess:1");
        add("UTF-16LE", encoded("name\nDab", QStringConverter::Utf16LE).chopped(1).toStdString(),
            "table-guess:2");
        add("never closed", "name,points\nDab,1\n\"Eel,2\nIde,3\n", "bad-table:3");
        add("past the header", "name,description\nEel, Old,long\n", "bad-table:2");
        add("second table", "name,points,price\nDab,1,2\nname,price,points\nEel,2,1\n", "bad-table:3");
        add("both for points", "name,points,Points\nDab,1,2\n", "bad-table:1");
        add("No column gives", "Dab,1\n", "bad-table:1");
        add("could be a heading", "name,points,price\nDeep water\nDab,1,2\n", "table-guess:2");
        add("\"Rivers\" could be", "id,points,price\nRivers,,\ndab,1,2\n", "table-guess:2");
        add("\"Average\" could be", "name,points\nAverage,2\nDab,1\n", "table-guess:2");
        add("\"Pike Jr.\" could be", "name,points\nPike Jr.,\nDab,1\n", "table-guess:2");
        add("Line 3: A second table", "name,points\nDab,1\nname,price,points\nEel,2,1\n", "bad-table:3");
        add("speaks of \"kg\"", "All weights in kg\nname,weight\nDab,1\n", "table-guess:3");
        add("speaks of \"metres\"", "name,depth\nDab,1-2\nNote: depths are in metres\n", "table-guess:2");
        add("may give the units", "name,weight,Unit\nDab,1,lb\nEel,2,g\n", "table-guess:2");
        add("Line 3, column B (weight): The number has no unit", "name,weight\nDab,1 kg\nEel,2\n",
            "table-guess:3");
        add("speaks of \"m\"", "name,Min depth (m),Max depth\nDab,1,20\n", "table-guess:2");
        add("speaks of \"inches\"", "name\tMax depth\nDab\t5\"\nEel\t2\n", "table-guess:3");
        add("has the unit \"inches\"", "name\tweight\nDab\t5\"\n", "bad-value:2");
        add("\"1 lb 8\" is not a number", "name,weight\nDab,2 lb 4 oz\nEel,1 lb 8\n", "bad-value:3");
        add("in \"¢\", but line 2 has \"$\"", "name,price\nDab,$1\nEel,50¢\n", "table-guess:3");
        add("in \"€\", but line 1 has \"$\"", "name,Price (USD)\nDab,1\nEel,5 €\n", "table-guess:3");
        add("speaks of \"¢\"", "name,price\nDab,1\nEel,50¢\n", "table-guess:2");
        add("\"Lakes\" could be", "name,points\nDab,1\nLakes,\nEel,2\n", "table-guess:3");
        add("\"all guessed\" could be", "name,points\nDab,1\nall guessed\n", "table-guess:3");
        add("\"Note\" could be", "name,description\nDab,Flat\nNote,All are guesses\n", "table-guess:3");
        add("\"Total weight\" could be", "name,weight\nDab,1\nTotal weight,1\n", "table-guess:3");
        add("\"Note:\" is taken", "name,description\nDab,Flat\nNote:,All are guesses\n", "note-row:3");
        add("\"total\" is taken", "id,points\ndab,1\ntotal,1\n", "note-row:3");
        add("\"All\" is taken", "name,points\nDab,1\nAll,=SUM(B2:B2)\n", "note-row:3");
        add("\"=SUM(B2:B2)\" is taken", "name,points\nDab,1\n=SUM(B2:B2),1\n", "note-row:3");
        add("(oz)) are both", "name,Weight (lb),Weight (oz)\nDab,2,4\n", "bad-table:1");
        add("both for weight_lb", "name,Weight,\n,lb,oz\nDab,2,4\n", "bad-table:1");
        add("no-break spaces", "name\nOld\u00A0Dab\n", "no-break-space:2");
        add("taken for a note", "name,points\nDab,1\nNote: these are guesses, all of them\n", "note-row:3");
    }

    void what_cannot_be_read_is_named() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, words);
        const auto result = imported(bytes.toStdString());
        QFETCH(const QString, codes);
        QCOMPARE(codes_of(result).section(' ', 0, 0), codes);
        QVERIFY2(messages_of(result).contains(words), qPrintable(messages_of(result)));
    }

    void each_limit_is_kept() {
        QCOMPARE(codes_of(imported(std::string(limits::import_bytes + 1, 'a'))), "limit:0");
        QVERIFY(read_table(repeated("a\n", table_limits::rows), "table").has_value());
        QCOMPARE(codes_of(imported(repeated("a\n", table_limits::rows + 1))), "limit:200101");
        QCOMPARE(codes_of(imported("id,name" + repeated(",", table_limits::columns) + "x")), "limit:1");
        QCOMPARE(codes_of(imported(repeated(repeated("1,", 999) + "1\n", 8001))), "limit:8001");
        QCOMPARE(codes_of(imported("id,name\na," + std::string(limits::record_bytes + 1, 'a'))), "limit:2");
        QCOMPARE(codes_of(imported("id,name\na," + std::string(limits::record_bytes - 1, 'a'))), "limit:2");
        QCOMPARE(codes_of(imported("id;former_ids\na;" + repeated(",", table_limits::items + 1))), "limit:2");
        QVERIFY(messages_of(imported("id;former_ids\na;" + repeated("a,", table_limits::items_in_cell + 1)))
                    .contains("limit"));
    }

    void a_project_cannot_grow_past_its_limit() {
        std::string table = "id\n";
        for (std::size_t row = 0; row < limits::records; ++row) {
            table += 'f' + std::to_string(row) + '\n';
        }
        QCOMPARE(codes_of(imported(table, {}, {.skip_bad_rows = true})), "limit:200001");
    }
};

CREEL_SUITE(TableFilesTest);

} // namespace creel::test

#include "table_files_test.moc"
