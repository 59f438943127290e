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

    static Files after_opening(const Sandbox& sandbox) {
        const auto project = ProjectFolder::open(sandbox.project());
        return project && project->strays().empty() ? sandbox.files() : Files();
    }

    Files renamed_;
    QStringList steps_;

    /// The first kill that leaves a committed journal.
    QString kill_after_commit() const {
        return QString::number(steps_.indexOf("rename", steps_.indexOf("rename") + 1) + 2) + 'k';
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
        QCOMPARE(steps_.join(' ').remove("mkdir "),
                 "write sync rename sync-folder "
                 "write sync write sync write sync sync-folder sync-folder sync-folder "
                 "rename sync-folder "
                 "remove rename rename sync-folder sync-folder sync-folder remove sync-folder");
    }

    void a_save_of_many_files_syncs_each_before_the_commit_and_stops_if_one_fails() {
        constexpr int count = 150;
        Files untidy{{"project.json", "{\n  \"format\": 1\n}\n"}};
        for (int number = 0; number < count; ++number) {
            untidy["fish/fish_" + std::to_string(number) + ".json"] = R"({"points":7})";
        }
        const Sandbox sound(untidy);
        const auto steps = disk_changes(with_fault({"fmt", sound.project()}, "0"));
        // The files, and then the journal.
        const auto staging = QString("write ").repeated(count + 1) + QString("sync ").repeated(count + 1);
        QVERIFY(steps.join(' ').contains(staging + "sync-folder sync-folder sync-folder rename"));
        QCOMPARE(sound.read("fish/fish_9.json"), "{\n  \"points\": 7\n}\n");

        const Sandbox failing(untidy);
        const auto last_sync = QString::number(steps.lastIndexOf("sync") + 1);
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
                QCOMPARE(ran.status == 0 || ran.err.contains("safely recorded"), files == renamed_);
                QVERIFY2(ran.status == 0 || (ran.status == 2 && ran.err.contains(sandbox.project())),
                         qPrintable(ran.err));
            }
            if (files == pond()) {
                QCOMPARE(run_creel(renaming(sandbox)).status, 0);
                QCOMPARE(sandbox.files(), renamed_);
            }
        }
        QVERIFY2(QRegularExpression("^o+n+$").match(outcomes).hasMatch(), qPrintable(outcomes));
    }

    void a_second_kill_while_the_first_is_being_mended_loses_nothing() {
        for (int step = 1;; ++step) {
            const Sandbox sandbox(pond());
            with_fault(renaming(sandbox), kill_after_commit());
            QCOMPARE(sandbox.files(), pond());
            const auto ran = with_fault({"check", "--quick", sandbox.project()}, QString::number(step) + 'k');
            QCOMPARE(after_opening(sandbox), renamed_);
            if (disk_changes(ran).size() < step) {
                QVERIFY(step > 5);
                break;
            }
        }
    }

    void a_file_that_changed_after_the_crash_is_not_overwritten() {
        const Sandbox sandbox(pond());
        with_fault(renaming(sandbox), kill_after_commit());
        const std::string spot = R"({"hooking": "dive", "fish": ["pike"], "name": "Theirs"})";
        sandbox.write("spots/pond.json", spot);
        sandbox.write("fish/bass.json", R"({"points": 77})");
        const auto project = ProjectFolder::open(sandbox.project()).value();
        QCOMPARE(sandbox.read("spots/pond.json"), spot);
        QCOMPARE(sandbox.read("fish/bass.json"), R"({"points": 77})");
        QCOMPARE(sandbox.read("fish/perch.json"), renamed_.at("fish/perch.json"));
        QCOMPARE(sandbox.read(".creel/set-aside/spots/pond.json"), renamed_.at("spots/pond.json"));
        QCOMPARE(summary(project.strays()), QStringList{"set-aside .creel/set-aside/spots/pond.json:0"});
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
