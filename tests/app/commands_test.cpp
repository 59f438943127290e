#include "content/model/json/json_writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace creel::test {

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void every_command_has_help_and_wrong_usage_is_2() {
        for (const auto* command :
             {"new", "check", "export", "verify", "show", "fmt", "rename", "odds", "solve"}) {
            QVERIFY(run_creel({"--help"}).out.contains(command));
            const auto help = run_creel({command, "--help"});
            QVERIFY2(help.status == 0 && help.out.contains("--json"), command);
            const auto bare = run_creel({command});
            QVERIFY2(bare.status == 2 && bare.out.isEmpty() && !bare.err.isEmpty(), command);
        }
        QCOMPARE(run_creel({}).status, 2);
        QCOMPARE(run_creel({"fish"}).status, 2);
    }

    void it_loads_no_gui_library() {
        const auto libraries = run_program("ldd", {program_path("creel")}).out;
        QVERIFY(libraries.contains("libQt6Core") && !libraries.contains("libQt6Gui") &&
                !libraries.contains("libX11"));
    }

    void new_makes_a_clean_project_and_never_overwrites() {
        const Sandbox sandbox;
        QCOMPARE(run_creel({"new", sandbox.project()}).status, 0);
        QCOMPARE(run_creel({"check", sandbox.project(), "--strict", "--quick"}).status, 0);
        QCOMPARE(run_creel({"fmt", sandbox.project(), "--check"}).status, 0);
        const auto made = sandbox.files();
        QCOMPARE(run_creel({"new", sandbox.project(), "--empty"}).status, 2);
        QCOMPARE(sandbox.files(), made);

        const Sandbox empty(Files{{".git/HEAD", ""}});
        QCOMPARE(run_creel({"new", empty.project(), "--empty"}).status, 0);
        QCOMPARE(empty.files().size(), 1U);
        auto fields = json(empty.read("project.json"));
        fields.erase("id");
        QCOMPARE(fields, json(R"({"format": 1})"));
        QCOMPARE(run_creel({"check", empty.project(), "--json"}).at({"findings"}), json("[]"));
    }

    void check_gives_file_line_and_cause() {
        const Sandbox sandbox(pond({{"fish/bass.json", "{\n  \"look\": {\n    \"glow\": 2\n  }\n}"}}));
        const auto text = run_creel({"check", sandbox.project()});
        QCOMPARE(text.status, 1);
        QCOMPARE(
            text.out,
            "fish/bass.json:3: error: glow is 2, but must be from 0 to 1. [bad-value]\n1 error, 0 warnings, 0 notes.\n");
        QCOMPARE(
            run_creel({"check", sandbox.project(), "--json"}).at({"findings", 0U}),
            json(
                R"({"code": "bad-value", "severity": "error", "record": "fish/bass", "field": "look.glow", "file": "fish/bass.json", "line": 3,
                          "message": "glow is 2, but must be from 0 to 1.", "draft": false, "fix": "Change to 1"})"));
    }

    void warnings_fail_only_when_strict_and_text_stays_text() {
        const Sandbox sandbox(pond({{"fish/eel.json", "{\"\\u001b[2J\\n%2\": 1}"}}));
        const auto lenient = run_creel({"check", sandbox.project()});
        QCOMPARE(lenient.status, 0);
        QVERIFY(lenient.out.contains("\"\\x1b[2J\\x0a%2\" is not a field"));
        QCOMPARE(run_creel({"check", sandbox.project(), "--strict"}).status, 1);
        QCOMPARE(
            run_creel({"export", sandbox.project(), "-o", sandbox.beside("a.creelpack"), "--strict"}).status,
            1);
    }

    void what_cannot_be_read_or_written_is_2() {
        const Sandbox sandbox(pond());
        const auto missing = run_creel({"check", sandbox.beside("nowhere"), "--json"});
        QVERIFY(missing.status == 2 && missing.err.contains("nowhere") &&
                missing.at({"findings"}) == json("[]"));
        QCOMPARE(run_creel({"check", sandbox.path_of("fish")}).status, 2);
        QCOMPARE(run_creel({"verify", sandbox.beside("none.creelpack")}).status, 2);
        QCOMPARE(run_creel({"export", sandbox.project(), "-o", sandbox.project()}).status, 2);
        QCOMPARE(run_creel({"export", sandbox.project(), "-o", sandbox.path_of("project.json")}).status, 2);
        QCOMPARE(sandbox.files(), pond());
    }

    void a_pack_verifies_and_reads_like_its_project() {
        const Sandbox sandbox(pond());
        const auto pack = sandbox.beside("out/game.creelpack");
        const auto exported =
            run_creel({"export", sandbox.project(), "-o", pack, "--set-version", "2.1", "--json"});
        const auto verified = run_creel({"verify", pack, "--json"});
        QCOMPARE(verified.status, 0);
        QCOMPARE(verified.at({"hash"}), exported.at({"hash"}));
        QCOMPARE(verified.at({"version"}), Value("2.1"));
        QCOMPARE(sandbox.files(), pond());
        QCOMPARE(run_creel({"show", pack, "fish"}).out, run_creel({"show", sandbox.project(), "fish"}).out);
        QCOMPARE(run_creel({"check", pack}).status, 0);
        QCOMPARE(run_program("unzip", {"-tq", pack}).status, 0);

        write_text(pack, read_text(pack).substr(0, 300));
        for (const auto* command : {"verify", "check"}) {
            const auto damaged = run_creel({command, pack, "--json"});
            QCOMPARE(damaged.status, 1);
            QCOMPARE(damaged.at({"findings", 0U, "code"}), Value("bad-pack"));
        }
    }

    void pack_bytes_ignore_folder_time_zone_and_locale() {
        const Sandbox sandbox;
        const auto locales = sandbox.beside("locales");
        QVERIFY(QDir().mkpath(locales));
        QCOMPARE(run_program("localedef", {"-i", "de_DE", "-f", "UTF-8", locales + "/de_DE.UTF-8"}).status,
                 0);
        const QStringList abroad{"TZ=Pacific/Kiritimati", "LC_ALL=de_DE.UTF-8", "LOCPATH=" + locales};
        QCOMPARE(run_program("locale", {"decimal_point"}, abroad).out, ",\n");
        const auto exported = [&sandbox](const QString& folder, const QStringList& environment) {
            run_creel({"new", sandbox.beside(folder)}, environment);
            // Without the random id, and the targets that take whole careers to check.
            auto settings = json(read_text(CREEL_SOURCE_DIR "/content/starter/project.json"));
            settings.erase("targets");
            write_text(sandbox.beside(folder + "/project.json"), write_json(settings));
            run_creel({"export", sandbox.beside(folder), "-o", sandbox.beside(folder + ".creelpack")},
                      environment);
            return read_text(sandbox.beside(folder + ".creelpack"));
        };
        const auto at_home = exported("plain", {"TZ=UTC", "LC_ALL=C"});
        QVERIFY(at_home.starts_with("PK"));
        QCOMPARE(exported("мой проект/игра", abroad), at_home);
        QCOMPARE(exported("ещё", {"TZ=America/Adak", "LC_ALL=C"}), at_home);
    }

    void a_full_disk_leaves_the_pack_and_the_project_whole() {
        const Sandbox sandbox(pond());
        const auto pack = sandbox.path_of("game.creelpack");
        QCOMPARE(run_creel({"export", sandbox.project(), "-o", pack}).status, 0);
        const auto before = sandbox.files();
        const auto without_room = [](const QStringList& arguments) {
            return run_creel_under("-f 0", arguments);
        };
        const auto refused = without_room({"export", sandbox.project(), "-o", pack, "--set-version", "9"});
        QVERIFY2(refused.status == 2 && refused.err.contains("game.creelpack"), qPrintable(refused.err));
        QCOMPARE(without_room({"rename", sandbox.project(), "fish", "bass", "perch"}).status, 2);
        QCOMPARE(sandbox.files(), before);
        QCOMPARE(QDir(sandbox.project()).entryList({"*.part"}, QDir::Files | QDir::Hidden), QStringList());
    }

    void show_fills_in_defaults_and_leaves_out_what_is_wrong() {
        const Sandbox sandbox(pond({{"fish/torn.json", "{"}}));
        const auto fish = run_creel({"show", sandbox.project(), "fish"});
        QVERIFY(fish.status == 1 && fish.err.contains("fish/torn.json:1") &&
                fish.json().find("torn") == nullptr);
        QCOMPARE(fish.at({"pike", "name"}), Value("Pike"));
        QCOMPARE(fish.at({"pike", "rarity"}), Value(1));
        QCOMPARE(run_creel({"show", sandbox.project(), "spots", "--json"})
                     .at({"pond", "rules", "dive", "max_catch"}),
                 Value(10));
        QCOMPARE(run_creel({"show", sandbox.project(), "boats"}).status, 2);
    }

    void fmt_rewrites_all_or_nothing() {
        const Sandbox sandbox(pond({{"fish/bass.json", "\xEF\xBB\xBF{\"x\": 1, // why\r\n\"points\": 2.5}"},
                                    {"fish/torn.json", "{"}}));
        const auto before = sandbox.files();
        QCOMPARE(run_creel({"fmt", sandbox.project()}).status, 1);
        QCOMPARE(sandbox.files(), before);
        sandbox.write("fish/torn.json", "{}\n");
        const auto checked = run_creel({"fmt", sandbox.project(), "--check"});
        QVERIFY(checked.status == 1 && checked.out.contains("fish/bass.json") &&
                !checked.out.contains("torn"));
        QCOMPARE(sandbox.read("fish/bass.json"), before.at("fish/bass.json"));
        QCOMPARE(run_creel({"fmt", sandbox.project()}).status, 0);
        QCOMPARE(sandbox.read("fish/bass.json"), "{\n  \"points\": 2.5,\n  \"x\": 1 // why\n}\n");
        QCOMPARE(run_creel({"fmt", sandbox.project(), "--check"}).status, 0);
    }

    void rename_follows_references_or_changes_nothing() {
        const Sandbox sandbox(pond());
        for (const auto& [from, to] : {std::pair{"bas", "x"}, {"bass", "pike"}, {"bass", "../x"}}) {
            QCOMPARE(run_creel({"rename", sandbox.project(), "fish", from, to}).status, 1);
        }
        QCOMPARE(sandbox.files(), pond());
        QCOMPARE(run_creel({"rename", sandbox.project(), "fish", "bass", "perch", "--json"}).at({"files"}),
                 json(R"(["fish/perch.json", "spots/pond.json"])"));
        QCOMPARE(run_creel({"check", sandbox.project(), "--strict"}).status, 0);
        QCOMPARE(sandbox.read("fish/bass.json"), "(missing)");
    }

    void odds_are_exact() {
        const Sandbox sandbox;
        run_creel({"new", sandbox.project()});
        const auto odds = [&sandbox](const QStringList& more) {
            return run_creel(QStringList{"odds", sandbox.project(), "--json"} + more);
        };
        QCOMPARE(odds({"deep_hook", "--depth", "95"}).number_at({"fish", "golden_bass"}), 0.2 / 20.2);
        QCOMPARE(odds({"deep_hook", "--depth", "80"}).number_at({"fish", "bass"}), 18 / 51.2);
        QCOMPARE(odds({"deep_hook"}).number_at({"nothing"}), 0.0);
        QCOMPARE(odds({"the_trench"}).number_at({"fish", "lanternfish"}), 0.0);
        QVERIFY(odds({"the_trench", "--night"}).number_at({"fish", "lanternfish"}) > 0.1);
        QCOMPARE(odds({"deep_hook", "--depth", "101"}).status, 1);
        QCOMPARE(odds({"deep_hook", "--depth", "deep"}).status, 2);
        QVERIFY(odds({"deep_hok"}).err.contains("\"deep_hook\""));
        sandbox.write("fish/bass.json", R"({"rarity": "many"})");
        QCOMPARE(odds({"deep_hook"}).status, 1);
        QCOMPARE(odds({"the_trench"}).status, 0);
    }
};

CREEL_SUITE(CommandsTest);

} // namespace creel::test

#include "commands_test.moc"
