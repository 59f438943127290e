#include "content/model/support/sha256.h"
#include "content/store/project_folder.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <future>

namespace creel::test {

class DiskFaultsTest : public QObject {
    Q_OBJECT

    static Ran with_fault(const QStringList& arguments, const QString& fault) {
        return run_creel(arguments, {"LD_PRELOAD=" CREEL_FAULTY_DISK, "CREEL_FAULT=" + fault});
    }

    static QStringList disk_changes(const Ran& ran) {
        return ran.err.split('\n').filter("disk: ").replaceInStrings("disk: ", "");
    }

    /// It removes one file, adds one and changes one.
    static QStringList renaming(const Sandbox& sandbox) {
        return {"rename", sandbox.project(), "fish", "bass", "perch"};
    }

    /// As a program that may write leaves the files. Empty if one that only reads saw other content, or
    /// wrote.
    static Files after_opening(const Sandbox& sandbox) {
        const auto untouched = sandbox.files();
        const auto read = ProjectFolder::open(sandbox.project());
        if (!read || sandbox.files() != untouched) {
            return {};
        }
        const auto settled = ProjectFolder::open(sandbox.project(), ProjectFolder::Intent::write);
        const bool is_whole = settled && settled->content().edit_towards(read->content()).empty() &&
                              ProjectFolder::open(sandbox.project())->strays().empty();
        return is_whole ? sandbox.files() : Files();
    }

    /// What `git reset --hard` does and, with `cleans`, `git clean -fd`.
    static void reset(const Sandbox& sandbox, bool cleans) {
        for (const auto& [file, text] : sandbox.files()) {
            if (pond().contains(file) || cleans) {
                QFile::remove(sandbox.path_of(file));
            }
        }
        for (const auto& [file, text] : pond()) {
            sandbox.write(file, text);
        }
    }

    Files renamed_;
    QStringList steps_;

    /// A kill once so many of the save's three files have changed.
    QString kill_after(int files) const {
        return QString::number(steps_.lastIndexOf("rename") + files) + 'k';
    }

private Q_SLOTS:
    void initTestCase() { // NOLINT(readability-identifier-naming): QtTest looks for this name.
        const Sandbox sandbox(pond());
        const auto ran = with_fault(renaming(sandbox), "0");
        QCOMPARE(ran.status, 0);
        renamed_ = sandbox.files();
        steps_ = disk_changes(ran);
        QVERIFY(renamed_.contains("fish/perch.json"));
    }

    void everything_is_synced_before_the_commit_and_again_before_the_journal_goes() {
        // A scratch folder, and what is staged, are cleared away with removals that need no order.
        const auto steps = steps_.join(' ').remove("mkdir ");
        QVERIFY2(steps.contains("write sync write sync write sync sync-folder sync-folder sync-folder "
                                "rename sync-folder "
                                "rename rename remove sync-folder sync-folder remove sync-folder"),
                 qPrintable(steps));
    }

    void a_save_of_many_files_syncs_each_before_the_commit_and_stops_if_one_fails() {
        constexpr int count = 150;
        Files untidy{{"project.json", "{\n  \"format\": 1\n}\n"}};
        for (int number = 0; number < count; ++number) {
            untidy["fish/fish_" + std::to_string(number) + ".json"] = R"({"points":7})";
        }
        const Sandbox sound(untidy);
        const auto steps = disk_changes(with_fault({"fmt", sound.project()}, "0"));
        // The new files and the old ones, and then the journal.
        const auto staging = QString("write ").repeated(count) + QString("sync ").repeated(count + count);
        QVERIFY(steps.join(' ').contains(staging + "write sync sync-folder sync-folder sync-folder rename"));
        QCOMPARE(sound.read("fish/fish_9.json"), "{\n  \"points\": 7\n}\n");

        const Sandbox failing(untidy);
        const auto last_sync = QString::number(steps.lastIndexOf("write"));
        QCOMPARE(with_fault({"fmt", failing.project()}, last_sync + 'f').status, 2);
        QCOMPARE(after_opening(failing), untidy);
    }

    void a_fault_at_any_step_leaves_the_old_project_or_the_new_data() {
        QTest::addColumn<QString>("fault");
        QTest::newRow("killed") << "k";
        QTest::newRow("failed") << "f";
        QTest::newRow("disk full") << "d";
    }

    void a_fault_at_any_step_leaves_the_old_project_or_the_new() {
        QFETCH(const QString, fault);
        QString outcomes;
        for (int step = 1; step <= steps_.size(); ++step) {
            const Sandbox sandbox(pond());
            const auto ran = with_fault(renaming(sandbox), QString::number(step) + fault);
            const auto files = after_opening(sandbox);
            outcomes += files == pond() ? 'o' : files == renamed_ ? 'n' : '!';
            if (fault != "k") {
                // What it says must be what happened.
                QVERIFY(ran.err.contains("cut short") || (ran.status == 0) == (files == renamed_));
                QVERIFY2(ran.status == 0 || (ran.status == 2 && ran.err.contains(sandbox.project())),
                         qPrintable(ran.err));
            }
            if (files == pond()) {
                QCOMPARE(run_creel(renaming(sandbox)).status, 0);
                QCOMPARE(sandbox.files(), renamed_);
            }
        }
        QVERIFY2(QRegularExpression(fault == "k" ? "^o+n+$" : "^[on]*o[on]*n$").match(outcomes).hasMatch(),
                 qPrintable(outcomes));
    }

    void a_killed_save_that_git_undoes_leaves_the_project_unchanged() {
        for (const bool cleans : {true, false}) {
            for (int files = 0; files <= 3; ++files) {
                const Sandbox sandbox(pond());
                with_fault(renaming(sandbox), kill_after(files));
                QCOMPARE(sandbox.files() == pond(), files == 0);
                reset(sandbox, cleans);
                const auto checked = with_fault({"check", sandbox.project()}, "0");
                QVERIFY2(checked.status == 0 && checked.out.contains("[unfinished-save]"),
                         qPrintable(checked.out));
                QCOMPARE(disk_changes(checked), QStringList());
                // One new file, which a reset leaves, is all that such a save has done: it goes on.
                QCOMPARE(after_opening(sandbox), files == 1 && !cleans ? renamed_ : pond());
            }
        }
    }

    void a_half_finished_save_is_read_whole_fails_a_strict_check_and_is_finished_by_the_next_write() {
        const Sandbox sandbox(pond());
        with_fault(renaming(sandbox), kill_after(1));
        const auto half = sandbox.files();
        const auto shown = run_creel({"show", sandbox.project(), "fish"});
        QVERIFY(shown.json().find("perch") != nullptr && shown.json().find("bass") == nullptr);
        QVERIFY(shown.err.contains("[unfinished-save]"));
        QCOMPARE(run_creel({"check", "--strict", sandbox.project()}).status, 1);
        run_creel({"fmt", "--check", sandbox.project()});
        QCOMPARE(sandbox.files(), half);
        QVERIFY(run_creel(renaming(sandbox)).err.contains("has now been finished"));
        QCOMPARE(sandbox.files(), renamed_);
    }

    void a_second_kill_while_the_first_is_being_mended_loses_nothing() {
        for (int step = 1;; ++step) {
            const Sandbox sandbox(pond());
            with_fault(renaming(sandbox), kill_after(1));
            const auto ran = with_fault(renaming(sandbox), QString::number(step) + 'k');
            QCOMPARE(after_opening(sandbox), renamed_);
            if (disk_changes(ran).size() < step) {
                QVERIFY(step > 5);
                break;
            }
        }
    }

    void a_file_that_changed_before_the_save_came_to_it_stays_and_the_rest_is_undone() {
        for (const std::string file : {"spots/pond.json", "fish/bass.json"}) {
            const Sandbox sandbox(pond());
            with_fault(renaming(sandbox), kill_after(1));
            const auto theirs = pond({{file, pond().at(file) + " // theirs"}});
            sandbox.write(file, theirs.at(file));
            const auto project = ProjectFolder::open(sandbox.project(), ProjectFolder::Intent::write).value();
            QCOMPARE(sandbox.files(), theirs);
            QVERIFY(project.strays().front().message.text().ends_with(file + '.'));
            if (file == "spots/pond.json") {
                QCOMPARE(sandbox.read(".creel/set-aside/spots/pond.json"), renamed_.at(file));
                QCOMPARE(summary(project.strays()).back(), "set-aside .creel/set-aside/spots/pond.json:0");
            }
        }
    }

    void a_file_that_changed_after_it_was_saved_stays_and_the_rest_is_finished() {
        const Sandbox sandbox(pond());
        with_fault(renaming(sandbox), kill_after(2));
        auto theirs = renamed_;
        sandbox.write("spots/pond.json", theirs["spots/pond.json"] += "// theirs");
        QCOMPARE(after_opening(sandbox), theirs);
    }

    void other_line_ends_after_the_crash_are_no_change() {
        const Sandbox sandbox(pond());
        with_fault(renaming(sandbox), kill_after(1));
        for (const auto& [file, text] : sandbox.files()) {
            sandbox.write(file, QByteArray::fromStdString(text).replace("\n", "\r\n").toStdString());
        }
        QVERIFY(content_of(after_opening(sandbox)).edit_towards(content_of(renamed_)).empty());
    }

    void a_journal_of_version_0_1_is_finished_or_dropped_likewise() {
        for (const bool is_reset : {false, true}) {
            // That version removed files in their turn, and kept no old ones.
            auto files = pond({{"fish/carp.json", "{}"}, {".creel/staging/2", "{}"}});
            files[".creel/journal.json"] =
                "[{\"remove\": \"fish/bass.json\", \"over\": \"" + sha256(files["fish/bass.json"]) +
                R"("}, {"write": "fish/carp.json", "over": ""}, {"write": "fish/pike.json", "over": ")" +
                sha256(files["fish/pike.json"]) + "\"}]";
            files.erase("fish/bass.json");
            const Sandbox sandbox(files);
            auto finished = pond({{"fish/carp.json", "{}"}, {"fish/pike.json", "{}"}});
            finished.erase("fish/bass.json");
            if (is_reset) {
                reset(sandbox, true);
            }
            QCOMPARE(after_opening(sandbox), is_reset ? pond() : finished);
        }
    }

    void a_new_project_that_was_cut_short_opens_or_can_be_made_again() {
        for (int step = 1; step <= 16; ++step) {
            const Sandbox sandbox;
            const QStringList making{"new", "--empty", sandbox.project()};
            with_fault(making, QString::number(step) + 'k');
            QVERIFY(ProjectFolder::open(sandbox.project()) || run_creel(making).status == 0);
        }
    }

    void commands_that_race_each_do_all_or_nothing() {
        for (int round = 0; round < 10; ++round) {
            const Sandbox sandbox(pond());
            auto other = std::async(std::launch::async, [&sandbox] {
                return run_creel({"rename", sandbox.project(), "fish", "pike", "gar"});
            });
            const bool first_did = run_creel(renaming(sandbox)).status == 0;
            const bool second_did = other.get().status == 0;
            QVERIFY(first_did || second_did);
            QCOMPARE(*json(sandbox.read("spots/pond.json")).find("fish"),
                     Value(Value::List{first_did ? "perch" : "bass", second_did ? "gar" : "pike"}));
            QCOMPARE(run_creel({"check", "--quick", "--strict", sandbox.project()}).status, 0);
        }
    }
};

CREEL_SUITE(DiskFaultsTest);

} // namespace creel::test

#include "disk_faults_test.moc"
