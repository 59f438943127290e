#include "content/store/autosave.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace creel::test {

class AutosaveTest : public QObject {
    Q_OBJECT

    static Snapshot edited() {
        auto files = with_field(pond({{"fish/eel.json", R"({"name": "Угорь", "mood": [1.50]})"}}),
                                "fish/bass", {"points"}, "77");
        files.erase("fish/pike.json");
        return content_of(files);
    }

    static bool gives_the_edits(const Autosave& autosave) {
        return content_of(pond()).with(autosave.read().value()).edit_towards(edited()).empty();
    }

private Q_SLOTS:
    void edits_are_offered_only_once_their_editor_is_gone() {
        const Sandbox sandbox(pond());
        {
            Autosave running(sandbox.project());
            QVERIFY(running.write(content_of(pond()).edit_towards(edited())));
            QVERIFY(Autosave::abandoned(sandbox.project()).empty());
        }
        QCOMPARE(sandbox.files(), pond());
        QCOMPARE(sandbox.read(".creel/.gitignore"), "*\n");
        const auto found = Autosave::abandoned(sandbox.project());
        QCOMPARE(found.size(), 1U);
        QVERIFY(gives_the_edits(*found.front()));
        QVERIFY(Autosave::abandoned(sandbox.project()).empty());
        found.front()->discard();
        QVERIFY(QDir(sandbox.path_of(".creel/autosave")).isEmpty());
    }

    void it_outlasts_a_git_clean_and_never_writes_through_a_link() {
        const Sandbox sandbox(pond());
        const auto unsaved = content_of(pond()).edit_towards(edited());
        Autosave running(sandbox.project());
        QVERIFY(running.write(unsaved));
        QVERIFY(QDir(sandbox.path_of(".creel")).removeRecursively());
        QVERIFY(running.write(unsaved));
        QVERIFY(gives_the_edits(running) && Autosave::abandoned(sandbox.project()).empty());

        QVERIFY(QDir(sandbox.path_of(".creel")).removeRecursively());
        QVERIFY(QDir().mkpath(sandbox.beside("outside")) &&
                QFile::link(sandbox.beside("outside"), sandbox.path_of(".creel")));
        QVERIFY(!running.write(unsaved));
        QVERIFY(QDir(sandbox.beside("outside")).isEmpty());
    }

    void a_damaged_one_says_where() {
        for (const auto& [text, expected] : std::map<std::string, QString>{
                 {"{\n\"records\": [", "bad-json 2"},
                 {"[]", "bad-value 1"},
                 {R"({"format": 2})", "newer-format 1"},
                 {"{\"records\": [\n{\"file\": \"../x.json\", \"saved\": null, \"edited\": \"{}\"}]}",
                  "bad-value 2"},
                 {R"({"records": [{"file": "project.json", "saved": "{}", "edited": null}]})",
                  "bad-value 1"}}) {
            const Sandbox sandbox(pond({{".creel/autosave/a/edits.json", text}}));
            const auto finding = Autosave::abandoned(sandbox.project()).at(0)->read().error().findings.at(0);
            QCOMPARE(QString::fromStdString(std::string(finding.code) + ' ' + std::to_string(finding.line)),
                     expected);
        }
    }

    void the_frozen_sample_opens() {
        const Sandbox sandbox(pond({{".creel/autosave/a/edits.json",
                                     read_text(CREEL_SOURCE_DIR "/tests/frozen/format_1/autosave.json")}}));
        QVERIFY(gives_the_edits(*Autosave::abandoned(sandbox.project()).at(0)));
    }
};

CREEL_SUITE(AutosaveTest);

} // namespace creel::test

#include "autosave_test.moc"
