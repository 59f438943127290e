#include "content/model/edit/field_edits.h"
#include "content/model/edit/record_edits.h"
#include "content/model/kinds/fish.h"
#include "content/store/disk.h"
#include "content/store/project_folder.h"
#include "runtime/pipeline/check.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <sys/stat.h>

#include <array>
#include <future>

namespace creel::test {

class ProjectFolderTest : public QObject {
    Q_OBJECT

    static Snapshot with_points(const Snapshot& content, const std::string& fish, int points) {
        return content.with(assign(content, {key_of(fish), {"points"}, points}));
    }

private Q_SLOTS:
    void a_save_rewrites_only_what_changed_and_never_a_broken_file() {
        const Sandbox sandbox(
            pond({{"fish/torn.json", "{ torn"}, {"notes.txt", "mine"}, {"boats/a.json", "{}"}}));
        auto expected = sandbox.files();
        auto project = ProjectFolder::open(sandbox.project()).value();
        QVERIFY(project.save(with_points(with_points(project.content(), "fish/pike", 7), "fish/torn", 1)));
        expected["fish/pike.json"] = "{\n  \"points\": 7,\n  \"depth_ft\": [60, 150]\n}\n";
        QCOMPARE(sandbox.files(), expected);
        QCOMPARE(sandbox.read(".creel/.gitignore"), "*\n");
    }

    void a_rename_moves_the_file_and_undoing_it_moves_it_back() {
        const Sandbox sandbox(pond());
        auto project = ProjectFolder::open(sandbox.project() + "/project.json").value();
        const auto before = project.content();
        QVERIFY(project.save(before.with(*rename_record(before, key_of("fish/bass"), "perch"))));
        QVERIFY(sandbox.files().contains("fish/perch.json") && !sandbox.files().contains("fish/bass.json"));
        QVERIFY(project.save(before));
        QVERIFY(ProjectFolder::open(sandbox.project())->content().edit_towards(before).empty());
    }

    void a_file_that_changed_on_disk_is_a_conflict_and_nothing_is_written() {
        const Sandbox sandbox(pond());
        auto project = ProjectFolder::open(sandbox.project()).value();
        auto mine = with_points(with_points(project.content(), "fish/bass", 1), "fish/pike", 2);
        mine = mine.with(*add_record(mine, key_of("fish/eel"), Value::Object{}));
        sandbox.write("fish/pike.json", R"({"points": 99})");
        sandbox.write("fish/eel.json", R"({"points": 98})");
        const auto theirs = sandbox.files();
        const auto saved = project.save(mine);
        QCOMPARE(saved.error().cause, Failure::Cause::conflict);
        QCOMPARE(summary(saved.error().findings),
                 (QStringList{"conflict fish/eel.json:0", "conflict fish/pike.json:0"}));
        QCOMPARE(sandbox.files(), theirs);

        project.reread(std::array{key_of("fish/pike"), key_of("fish/eel")});
        QVERIFY(project.save(mine));
        QCOMPARE(sandbox.read("fish/eel.json"), "{}\n");
    }

    void nothing_leads_a_write_out_of_the_project() {
        const Sandbox sandbox(pond({{".creel/journal.json", R"([{"write": "../escaped.json", "over": ""}])"},
                                    {".creel/staging/0", "{}"}}));
        QCOMPARE(ProjectFolder::open(sandbox.project()).error().findings.at(0).code, "bad-journal");
        QVERIFY(!QFile::exists(sandbox.beside("escaped.json")));

        QVERIFY(QDir(sandbox.path_of(".creel")).removeRecursively());
        QVERIFY(QDir().rename(sandbox.path_of("fish"), sandbox.beside("outside")) &&
                QFile::link(sandbox.beside("outside"), sandbox.path_of("fish")));
        auto project = ProjectFolder::open(sandbox.project()).value();
        QVERIFY(!project.save(with_points(project.content(), "fish/bass", 1)));
        QCOMPARE(read_text(sandbox.beside("outside/bass.json")), pond().at("fish/bass.json"));
    }

    void a_refresh_keeps_a_record_whose_file_is_half_written_and_a_save_leaves_that_file_alone() {
        const Sandbox sandbox(pond());
        const auto opened = ProjectFolder::open(sandbox.project()).value();
        sandbox.write("fish/bass.json", "{\n\"points\": ");
        sandbox.write("fish/eel.json", "");
        auto torn = opened.refreshed().value();
        QCOMPARE(torn.content().all_records(), opened.content().all_records());
        QCOMPARE(summary(torn.strays()),
                 (QStringList{"bad-json fish/bass.json:2", "bad-json fish/eel.json:1"}));
        QCOMPARE(torn.save(with_points(torn.content(), "fish/bass", 1)).error().cause,
                 Failure::Cause::conflict);

        sandbox.write("fish/bass.json", R"({"points": 77})");
        QVERIFY(QFile::remove(sandbox.path_of("fish/eel.json")));
        const auto whole = torn.refreshed().value();
        QVERIFY(whole.strays().empty());
        QCOMPARE(whole.content().find(key_of("fish/bass"))->as<Fish>().points, 77);
        QCOMPARE(whole.content().find(key_of("fish/pike")), opened.content().find(key_of("fish/pike")));
    }

    void saving_in_another_folder_takes_broken_files_along() {
        const Sandbox sandbox(pond({{"fish/torn.json", "{ torn"}}));
        const auto project = ProjectFolder::open(sandbox.project()).value();
        const auto copy =
            project.save_as(sandbox.beside("copy"), with_points(project.content(), "fish/bass", 1));
        QCOMPARE(copy->content().find(key_of("fish/bass"))->as<Fish>().points, 1);
        QCOMPARE(read_text(sandbox.beside("copy/fish/torn.json")), "{ torn");
        QVERIFY(!project.save_as(sandbox.beside("copy"), project.content()));
    }

    void a_save_waits_for_the_lock() {
        const Sandbox sandbox(pond());
        auto project = ProjectFolder::open(sandbox.project()).value();
        std::future<bool> saved;
        {
            const auto lock = lock_folder(sandbox.project(), LockMode::shared);
            saved = std::async(std::launch::async, [&] {
                return project.save(with_points(project.content(), "fish/bass", 1)).has_value();
            });
            QCOMPARE(saved.wait_for(std::chrono::milliseconds(200)), std::future_status::timeout);
            QCOMPARE(sandbox.files(), pond());
        }
        QVERIFY(saved.get());
    }

    void odd_entries_are_findings_and_the_rest_opens() {
        const Sandbox sandbox(pond({{"fish/Carp.JSON", "{}"},
                                    {"fish/old/eel.json", "{}"},
                                    {"fish/README.md", ""},
                                    {"fish/._bass.json", "junk"}}));
        QVERIFY(QFile::link("nowhere", sandbox.path_of("fish/gone.json")));
        QCOMPARE(mkfifo(qPrintable(sandbox.path_of("fish/pipe.json")), 0600), 0);
        const auto project = ProjectFolder::open(sandbox.project()).value();
        QCOMPARE(summary(check_content(project.content(), project.strays())),
                 (QStringList{"unreadable fish/gone.json:1", "unreadable fish/pipe.json:1",
                              "stray-file fish/Carp.JSON:0", "stray-file fish/old:0"}));
        QCOMPARE(project.content().find(key_of("fish/pike"))->as<Fish>().points, 20);
    }

    void a_newer_format_is_refused_by_name() {
        const Sandbox sandbox(pond({{"project.json", "{\n\"format\": 7}"}}));
        const auto finding = ProjectFolder::open(sandbox.project()).error().findings.at(0);
        QCOMPARE(finding.code, "newer-format");
        QCOMPARE(finding.line, 2);
        QVERIFY(finding.message.text().starts_with("This is format 7"));
    }

    void a_record_too_large_to_open_again_is_not_saved() {
        const Sandbox sandbox(pond());
        auto project = ProjectFolder::open(sandbox.project()).value();
        const auto content = project.content();
        QVERIFY(!project.save(content.with(assign(
            content, {key_of("fish/bass"), {"description"}, std::string(limits::record_bytes, 'a')}))));
        QCOMPARE(sandbox.files(), pond());
    }

    void opening_and_saving_can_be_cancelled() {
        const Sandbox sandbox(pond());
        auto project = ProjectFolder::open(sandbox.project()).value();
        const auto edited = with_points(with_points(project.content(), "fish/bass", 1), "fish/pike", 2);
        QVERIFY(!project.save(edited, [](std::size_t done, std::size_t) { return done == 0; }));
        QCOMPARE(sandbox.files(), pond());
        QCOMPARE(ProjectFolder::open(sandbox.project(), ProjectFolder::Intent::read,
                                     [](std::size_t, std::size_t) { return false; })
                     .error()
                     .cause,
                 Failure::Cause::cancelled);
    }
};

CREEL_SUITE(ProjectFolderTest);

} // namespace creel::test

#include "project_folder_test.moc"
