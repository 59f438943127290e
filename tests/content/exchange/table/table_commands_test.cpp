#include "content/pack/zip_archive.h"
#include "content/store/pack_file.h"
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

/// In text, only an edit that is not spelled as an export would spell it can be seen.
std::string with_1234_as_1235(const QString& file) {
    if (!file.endsWith(".xlsx")) {
        return QByteArray::fromStdString(read_text(file)).replace("1234", "1235.00").toStdString();
    }
    Entries parts;
    const auto bytes = read_text(file);
    const auto zip = ZipReader::open(ByteSource::of(bytes), file.toStdString()).value();
    for (const auto& entry : zip.entries()) {
        parts[entry.path] =
            QByteArray::fromStdString(zip.read(entry).value()).replace("<v>1234<", "<v>1235<").toStdString();
    }
    return make_zip(parts).value();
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
        const auto mapped = run_import(sandbox, "item,Weight,habitat\ndab,0.5,3\n",
                                       {"--column", "item=id", "--column", "weight=rarity"});
        QCOMPARE(mapped.at({"findings", 0U, "code"}), Value("unmapped-column"));
        QCOMPARE(json(sandbox.read("fish/dab.json")), json(R"({"rarity": 0.5})"));
        QCOMPARE(run_import(sandbox, "id,habitat\ndab,3\n", {"--column", "habitat="}).at({"findings"}),
                 json("[]"));
    }

    void each_fault_has_its_exit_status() {
        const Sandbox sandbox(pond());
        const std::string table = "id\tweight\ndab\t1,200\n";
        QCOMPARE(run_import(sandbox, table).status, 1);
        QCOMPARE(run_import(sandbox, "").status, 1);
        QCOMPARE(run_import(sandbox, table, {"--sheet", "Other"}).status, 1);
        QVERIFY(run_import(sandbox, table, {"--column", "mass=rarity"}).err.contains("no column \"mass\""));
        for (const auto* flag : {"--column=weight", "--column=weight=rarety", "--decimal=dash",
                                 "--encoding=klingon", "--encoding=utf-8//IGNORE", "--set=tier", "--set=id=a",
                                 "--set=teir=1", "--value=time=day", "--value=tim:a=b"}) {
            QCOMPARE(run_import(sandbox, table, {flag}).status, 2);
        }
        QCOMPARE(run_creel({"import-table", sandbox.project(), "fish", sandbox.beside("none.csv")}).status,
                 2);
        QCOMPARE(sandbox.files(), pond());
        QCOMPARE(run_import(sandbox, table, {"--decimal", "comma"}).status, 0);
    }

    void an_export_replaces_only_its_own_kind_of_export() {
        const Sandbox sandbox(pond());
        const auto send = [&](const QString& kind, const QString& file, const QStringList& flags = {}) {
            return run_creel(QStringList{"export-table", sandbox.project(), kind, "-o", file} + flags);
        };
        const auto is_kept = [&](const QString& file, const std::string& bytes) {
            write_text(file, bytes);
            return send("fish", file).err.contains("--force") && read_text(file) == bytes;
        };
        const auto csv = sandbox.beside("book.csv");
        const auto xlsx = sandbox.beside("book.xlsx");
        for (const auto& file : {csv, xlsx}) {
            write_text(file, "");
            QCOMPARE(send("gear", file).status, 0);
            QVERIFY(is_kept(file, read_text(file)));
            QCOMPARE(send("fish", file, {"--force"}).status, 0);
            QCOMPARE(send("fish", file).status, 0);
        }
        const auto text = QByteArray::fromStdString(read_text(csv));
        for (const auto& other :
             {QByteArray("id,name,points\nbass,Bass,5\n"),
              QByteArray(text).replace("former_ids", "former_ids,notes"),
              QByteArray(text + "Ask Kim about these\r\n"), QByteArray(text.chopped(2) + ",why?\r\n")}) {
            QVERIFY(is_kept(csv, other.toStdString()));
        }
        Entries parts;
        const auto zip = ZipReader::open(open_pack_file(xlsx).value(), {}).value();
        for (const auto& entry : zip.entries()) {
            parts[entry.path] = zip.read(entry).value();
        }
        for (const auto& [part, end, added] :
             {std::tuple{"xl/workbook.xml", "</sheets>", "<sheet name='Mine'/>"},
              {"xl/worksheets/sheet1.xml", "<v>5</v>", "<f>2+3</f>"}}) {
            auto changed = parts;
            changed[part].insert(changed[part].find(end), added);
            QVERIFY(is_kept(xlsx, make_zip(changed).value()));
        }
    }

    void an_export_keeps_the_edits_that_were_never_imported() {
        for (const QString name : {"fish.xlsx", "fish.csv", "fish.tsv"}) {
            const Sandbox sandbox(
                pond({{"fish/dab.json", R"({"rarity": 1.125, "points": 4321, "description": "=1"})"},
                      {"fish/eel.json", "{\"description\": \"" + std::string(40'000, 'e') + "\"}"}}));
            const auto file = sandbox.beside(name);
            const QStringList send{"export-table", sandbox.project(), "fish", "-o", file};
            QCOMPARE(run_creel(send).status, 0);
            sandbox.write("fish/dab.json", R"({"points": 1234})");
            QVERIFY(QFile::remove(sandbox.path_of("fish/eel.json")));
            QCOMPARE(run_creel(send).status, 0);

            const auto edited = with_1234_as_1235(file);
            write_text(file, edited);
            const auto refused = run_creel(send);
            QVERIFY2(refused.err.contains("import it first") && refused.err.contains("--force"),
                     qPrintable(name));
            QCOMPARE(read_text(file), edited);
            QCOMPARE(run_creel({"import-table", sandbox.project(), "fish", file}).status, 0);
            QCOMPARE(json(sandbox.read("fish/dab.json")), json(R"({"points": 1235})"));
            QCOMPARE(run_creel(send).status, 0);
        }
    }

    void an_export_from_before_a_rename_finds_its_records() {
        const Sandbox sandbox(pond());
        for (const auto* kind : {"fish", "spots"}) {
            run_creel({"export-table", sandbox.project(), kind, "-o", sandbox.beside(kind) + ".csv"});
        }
        QCOMPARE(run_creel({"rename", sandbox.project(), "fish", "bass", "perch"}).status, 0);
        const auto spot = sandbox.read("spots/pond.json");
        for (const auto* kind : {"fish", "spots"}) {
            QCOMPARE(
                run_creel({"import-table", sandbox.project(), kind, sandbox.beside(kind) + ".csv", "--json"})
                    .at({"added"}),
                Value(0));
        }
        QCOMPARE(sandbox.read("spots/pond.json"), spot);
        QCOMPARE(*json(sandbox.read("fish/perch.json")).find("former_ids"), json(R"(["bass"])"));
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
