#include "content/store/scratch_folder.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <sys/stat.h>

namespace creel::test {

/// A write keeps what it was not asked to change.
class SafeWritesTest : public QObject {
    Q_OBJECT

    static Ran rename_bass(const Sandbox& sandbox, const QStringList& environment = {}) {
        return run_creel({"rename", sandbox.project(), "fish", "bass", "perch"}, environment);
    }

    static unsigned mode_of(const QString& path) {
        struct stat status{};
        return ::stat(qPrintable(path), &status) == 0 ? status.st_mode & ACCESSPERMS : 0;
    }

    static QStringList codes(const Ran& ran) {
        QStringList found;
        const auto findings = ran.at({"findings"});
        for (const auto& finding : *findings.list()) {
            found << QString::fromStdString(*finding.find("code")->text() + ' ' +
                                            *finding.find("file")->text());
        }
        return found;
    }

    /// Moves a file or a folder, and leaves a link in its place.
    static bool move_and_link(const QString& path, const QString& to) {
        return QDir().mkpath(QFileInfo(to).path()) && QDir().rename(path, to) && QFile::link(to, path);
    }

private Q_SLOTS:
    void a_rename_keeps_comments_and_modes_in_the_record_and_in_those_that_name_it() {
        const Sandbox sandbox(pond({{"fish/bass.json", "{\"points\": 5 // tuned\n}"},
                                    {"spots/pond.json", "{\"fish\": [\"bass\", // common\n\"pike\"]}"}}));
        QCOMPARE(::chmod(qPrintable(sandbox.path_of("fish/bass.json")), 0600), 0);
        QCOMPARE(::chmod(qPrintable(sandbox.path_of("spots/pond.json")), 0764), 0);
        QCOMPARE(rename_bass(sandbox).status, 0);
        QVERIFY(sandbox.read("fish/perch.json").find("\"points\": 5, // tuned") != std::string::npos);
        QVERIFY(sandbox.read("spots/pond.json").find("\"perch\", // common") != std::string::npos);
        QCOMPARE(mode_of(sandbox.path_of("fish/perch.json")), 0600U);
        QCOMPARE(mode_of(sandbox.path_of("spots/pond.json")), 0764U);
    }

    void a_read_only_file_is_refused_by_name_and_nothing_is_written() {
        for (const auto* file : {"fish/bass.json", "spots/pond.json"}) {
            const Sandbox sandbox(pond());
            QCOMPARE(::chmod(qPrintable(sandbox.path_of(file)), 0444), 0);
            const auto ran = rename_bass(sandbox);
            QVERIFY2(ran.status == 2 && ran.err.contains(QString(file) + " is read-only"),
                     qPrintable(ran.err));
            QCOMPARE(sandbox.files(), pond());
        }
    }

    void a_link_stays_and_its_target_changes_if_that_is_in_the_project() {
        const Sandbox sandbox(pond());
        QVERIFY(move_and_link(sandbox.path_of("spots/pond.json"), sandbox.path_of("common/pond.json")));
        QCOMPARE(rename_bass(sandbox).status, 0);
        QVERIFY(QFileInfo(sandbox.path_of("spots/pond.json")).isSymLink());
        QVERIFY(sandbox.read("common/pond.json").find("perch") != std::string::npos);
    }

    void a_link_that_leads_out_or_that_a_rename_would_cut_is_refused() {
        for (const auto* file : {"spots/pond.json", "fish/bass.json"}) {
            const Sandbox sandbox(pond());
            QVERIFY(move_and_link(sandbox.path_of(file), sandbox.beside("elsewhere.json")));
            const auto ran = rename_bass(sandbox);
            QVERIFY2(ran.status == 2 && ran.err.contains(QString(file) + " is a link"), qPrintable(ran.err));
            QCOMPARE(sandbox.files(), pond());
        }
    }

    void a_record_that_another_links_to_is_not_renamed() {
        const Sandbox sandbox(pond());
        QVERIFY(QFile::link("bass.json", sandbox.path_of("fish/twin.json")));
        QVERIFY(rename_bass(sandbox).err.contains("fish/twin.json is a link"));
        QCOMPARE(sandbox.read("fish/twin.json"), pond().at("fish/bass.json"));
    }

    void a_folder_on_another_mount_is_saved() {
        const Sandbox plain(pond());
        const Sandbox mounted(pond());
        QCOMPARE(rename_bass(plain).status, 0);
        QCOMPARE(rename_bass(mounted, {"LD_PRELOAD=" CREEL_FAULTY_DISK, "CREEL_MOUNT=/fish/"}).status, 0);
        QCOMPARE(mounted.files(), plain.files());
        QCOMPARE(QDir(mounted.path_of("fish")).entryList({".creel*"}, QDir::AllEntries | QDir::Hidden),
                 QStringList());
    }

    void an_output_replaces_only_an_empty_file_or_an_earlier_one_of_its_sort_data() {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("file");
        QTest::newRow("pack") << QStringList{"export", "PROJECT", "-o", "OUT/x"} << "x";
        QTest::newRow("sarif") << QStringList{"check", "PROJECT", "--sarif", "OUT/x"} << "x";
        QTest::newRow("junit") << QStringList{"test", "PROJECT", "--junit", "OUT/x"} << "x";
        QTest::newRow("schema") << QStringList{"schema", "-o", "OUT"} << "gear.schema.json";
        QTest::newRow("guide") << QStringList{"docs", "PROJECT", "-o", "OUT"} << "index.html";
    }

    void an_output_replaces_only_an_empty_file_or_an_earlier_one_of_its_sort() {
        QFETCH(QStringList, command);
        QFETCH(const QString, file);
        const Sandbox sandbox(pond());
        command.replaceInStrings("PROJECT", sandbox.project()).replaceInStrings("OUT", sandbox.beside("out"));
        const auto path = sandbox.beside("out/" + file);
        write_text(path, R"({"name": "creel", "mine": true})");
        const auto refused = run_creel(command);
        QVERIFY2(refused.status == 2 && refused.err.contains(path) && refused.err.contains("--force"),
                 qPrintable(refused.err));
        QCOMPARE(
            QDir(sandbox.beside("out")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            QStringList{file});
        QCOMPARE(read_text(path), R"({"name": "creel", "mine": true})");

        QCOMPARE(::chmod(qPrintable(path), 0640), 0);
        QCOMPARE(run_creel(command + QStringList{"--force"}).status, 0);
        const auto written = read_text(path);
        QCOMPARE(run_creel(command).status, 0);
        write_text(path, "");
        QCOMPARE(run_creel(command).status, 0);
        QCOMPARE(read_text(path), written);
        QCOMPARE(mode_of(path), 0640U);

        QCOMPARE(::chmod(qPrintable(path), 0444), 0);
        QVERIFY(run_creel(command + QStringList{"--force"}).err.contains("read-only"));
    }

    void a_report_does_not_replace_a_record_or_another_sort_of_report() {
        const Sandbox sandbox(pond());
        QCOMPARE(run_creel({"check", sandbox.project(), "--sarif", sandbox.path_of("project.json")}).status,
                 2);
        QCOMPARE(sandbox.files(), pond());
        QCOMPARE(run_creel({"check", sandbox.project(), "--sarif", sandbox.beside("x")}).status, 0);
        QCOMPARE(run_creel({"test", sandbox.project(), "--junit", sandbox.beside("x")}).status, 2);
        QCOMPARE(run_creel({"export", sandbox.project(), "-o", sandbox.beside("x")}).status, 2);
    }

    void the_next_export_removes_what_a_killed_one_left_but_not_what_a_running_one_holds() {
        const Sandbox sandbox(pond());
        const QStringList command{"export", sandbox.project(), "-o", sandbox.beside("game.creelpack")};
        const auto parts = [&sandbox] {
            return QDir(sandbox.beside("")).entryList({".creel-*"}, QDir::AllEntries | QDir::Hidden).size();
        };
        const auto running = ScratchFolder::make_in(sandbox.beside(""));
        run_creel(command, {"LD_PRELOAD=" CREEL_FAULTY_DISK, "CREEL_FAULT=3k"});
        QCOMPARE(parts(), 2);
        QCOMPARE(run_creel(command).status, 0);
        QVERIFY(parts() == 1 && QFile::exists(running->path()));
    }

    void a_folder_that_cannot_be_read_or_is_misspelt_is_a_finding() {
        const Sandbox sandbox(pond({{"Locales/de.json", "{}"},
                                    {"quest/a.json", "{}"},
                                    {"rivals", "../rivals"},
                                    {"boss/notes.txt", ""},
                                    {"boats/a.json", "{}"}}));
        QVERIFY(QFile::link("nowhere", sandbox.path_of("playtests")));
        const auto ran = run_creel({"export", sandbox.project(), "-o", sandbox.beside("x"), "--json"});
        QCOMPARE(ran.status, 1);
        QCOMPARE(codes(ran), (QStringList{"unreadable playtests", "unreadable rivals", "stray-file Locales",
                                          "stray-file quest"}));
    }

    void a_checkouts_line_ends_change_no_hash_and_fail_no_check() {
        const Sandbox sandbox(pond_with_plank());
        QCOMPARE(run_creel({"fmt", sandbox.project()}).status, 0);
        const QStringList exporting{"export", sandbox.project(), "-o", sandbox.beside("x"), "--json"};
        for (const auto& [file, text] : sandbox.files()) {
            sandbox.write(file, file.ends_with(".gltf") ? text + '\n' : text);
        }
        const auto hash = run_creel(exporting).at({"hash"});
        int models = 0;
        for (const auto& [file, text] : sandbox.files()) {
            if (file.ends_with(".json") || file.ends_with(".gltf")) {
                sandbox.write(file, QByteArray::fromStdString(text).replace("\n", "\r\n").toStdString());
                models += file.ends_with(".gltf") ? 1 : 0;
            }
        }
        QCOMPARE(models, 1);
        QCOMPARE(run_creel({"fmt", "--check", sandbox.project()}).status, 0);
        QCOMPARE(run_creel(exporting).at({"hash"}), hash);
    }

    void a_new_project_tells_git_its_line_ends_unless_the_folder_has_its_own_rules() {
        const Sandbox fresh;
        QCOMPARE(run_creel({"new", "--empty", fresh.project()}).status, 0);
        QVERIFY(fresh.read(".gitattributes").starts_with("*.json text eol=lf\n"));
        const Sandbox cloned(Files{{".gitattributes", "*.glb filter=lfs"}});
        QCOMPARE(run_creel({"new", "--empty", cloned.project()}).status, 0);
        QCOMPARE(cloned.read(".gitattributes"), "*.glb filter=lfs");
    }

    void a_comment_or_a_schema_is_no_difference_from_a_pack() {
        const Sandbox sandbox(pond({{"fish/bass.json", "{\"$schema\": \"x\", \"points\": 5 // tuned\n}"}}));
        QCOMPARE(run_creel({"export", sandbox.project(), "-o", sandbox.beside("x"), "--strict"}).status, 0);
        QCOMPARE(run_creel({"diff", sandbox.beside("x"), sandbox.project()}).out, "Nothing differs.\n");
    }
};

CREEL_SUITE(SafeWritesTest);

} // namespace creel::test

#include "safe_writes_test.moc"
