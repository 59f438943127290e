#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace creel::test {

class MergeCommandTest : public QObject {
    Q_OBJECT

    /// The project lies in a folder of the repository.
    struct Repository {
        Repository() {
            run_creel({"new", "--empty", sandbox.project()});
            git({"init", "-q", "-b", "main"});
            git({"config", "merge.creel.driver", "'" + program_path("creel") + "' merge %O %A %B %P"});
        }

        Ran git(const QStringList& words) const {
            return run_program("git",
                               QStringList{"-C", sandbox.beside("."), "-c", "user.name=Test", "-c",
                                           "user.email=test@example.invalid"} +
                                   words,
                               {"GIT_CONFIG_GLOBAL=/dev/null"});
        }

        void commit(const std::string& file, const std::string& text) const {
            sandbox.write(file, text);
            git({"add", "-A"});
            git({"commit", "-q", "--allow-empty", "-m", "Edit"});
        }

        Ran merged(const std::string& file, const std::array<std::string, 3>& texts) const {
            commit(texts[0].empty() ? "README" : file, texts[0]);
            git({"checkout", "-q", "-b", "theirs"});
            commit(file, texts[2]);
            git({"checkout", "-q", "main"});
            commit(file, texts[1]);
            return git({"merge", "--no-edit", "theirs"});
        }

        Sandbox sandbox;
    };

private Q_SLOTS:
    void git_joins_one_line_that_both_sides_changed() {
        const Repository repository;
        const auto ran = repository.merged(
            "spots/pond.json",
            {R"({"fish": ["a", "b"], "map": {"legend": {".": "water"}, "rows": ["...."]}})",
             R"({"fish": ["a", "b", "c"], "map": {"legend": {".": "water", "r": "rock"}, "rows": ["r..."]}})",
             R"({"fish": ["b", "d"], "map": {"legend": {".": "water", "r": "reeds"}, "rows": ["...r"]}})"});
        QVERIFY2(ran.status == 0, qPrintable(ran.out + ran.err));
        const auto fields = json(repository.sandbox.read("spots/pond.json"));
        QCOMPARE(*fields.find("fish"), json(R"(["b", "c", "d"])"));
        QCOMPARE(*value_at(fields, {"map", "rows"}), json(R"(["r..A"])"));
        QVERIFY(*value_at(fields, {"map", "legend", "r"}) == Value("rock") &&
                *value_at(fields, {"map", "legend", "A"}) == Value("reeds"));
    }

    void a_conflict_keeps_both_sides_and_either_leaves_the_rest_merged() {
        const Repository repository;
        const auto ran = repository.merged("fish/pike.json", {R"({"price": 1})", R"({"tier": 2, "price": 2})",
                                                              R"({"price": 3, "rank": 4})"});
        QVERIFY2(ran.status == 1 && ran.err.contains("both sides changed price"), qPrintable(ran.err));
        const auto text = QString::fromStdString(repository.sandbox.read("fish/pike.json"));
        const QRegularExpression conflict("<{7} ours\n(.*?)={7}\n(.*?)>{7} theirs\n",
                                          QRegularExpression::DotMatchesEverythingOption);
        QCOMPARE(json(QString(text).replace(conflict, "\\1").toStdString()),
                 json(R"({"tier": 2, "price": 2, "rank": 4})"));
        QCOMPARE(json(QString(text).replace(conflict, "\\2").toStdString()),
                 json(R"({"tier": 2, "price": 3, "rank": 4})"));
        QCOMPARE(run_creel({"check", repository.sandbox.project()}).status, 1);
    }

    void a_file_that_both_added_is_joined_with_its_comments_and_unknown_fields() {
        const Repository repository;
        QCOMPARE(repository
                     .merged("fish/pike.json", {"", "\xEF\xBB\xBF{\"tier\": 2 // late\r\n}",
                                                R"({"custom": {"latin": "Esox"}, "odd": 1})"})
                     .status,
                 0);
        const auto text = repository.sandbox.read("fish/pike.json");
        QCOMPARE(json(text), json(R"({"tier": 2, "custom": {"latin": "Esox"}, "odd": 1})"));
        QVERIFY(text.find("// late") != std::string::npos);
    }

    void a_side_that_cannot_be_read_is_a_conflict_and_loses_nothing() {
        const Repository repository;
        QCOMPARE(repository.merged("fish/pike.json", {"{}", R"({"tier": 2})", "{\"price\": "}).status, 1);
        QCOMPARE(repository.sandbox.read("fish/pike.json"),
                 "<<<<<<< ours\n{\"tier\": 2}\n=======\n{\"price\": \n>>>>>>> theirs\n");
    }

    void other_json_is_left_to_git() {
        const Repository repository;
        QVERIFY(repository.git({"check-attr", "merge", "project/project.json"}).out.endsWith("creel\n"));
        QVERIFY(
            repository.git({"check-attr", "merge", "project/package.json"}).out.endsWith("unspecified\n"));
        QCOMPARE(run_creel({"merge", "a", "b", "c", "package.json"}).status, 2);
    }
};

CREEL_SUITE(MergeCommandTest);

} // namespace creel::test

#include "merge_command_test.moc"
