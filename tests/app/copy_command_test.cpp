#include "tests/support/models.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

class CopyCommandTest : public QObject {
    Q_OBJECT

    static Files bare(Files files = {}) {
        files.emplace("project.json", R"({"format": 1, "name": "Bare"})");
        return files;
    }

    static Value field_in(const Sandbox& sandbox, const std::string& record, const Path& field) {
        const auto fields = json(sandbox.read(record + ".json"));
        return value_at(fields, field) != nullptr ? *value_at(fields, field) : Value();
    }

private Q_SLOTS:
    void a_boss_comes_with_all_that_it_uses_and_is_still_proved() {
        const Sandbox from(valley());
        const Sandbox to(bare());
        const QStringList words{"copy", from.project(), to.project(), "bosses", "old_whiskers"};
        QVERIFY(run_creel(words + QStringList{"--dry-run"}).out.contains("gear/cane is copied") &&
                to.files() == bare());
        QCOMPARE(run_creel(words).status, 0);
        QVERIFY(to.files().contains("spots/mill_pond.json") && !to.files().contains("spots/brook.json"));
        QCOMPARE(run_creel({"solve", to.project(), "old_whiskers"}).out,
                 run_creel({"solve", from.project(), "old_whiskers"}).out);
        QCOMPARE(run_creel({"check", to.project()}).status, 0);
        const auto once = to.files();
        const auto again = run_creel(words + QStringList{"--json"});
        QVERIFY(again.status == 0 && again.at({"copied"}) == json("[]") && to.files() == once);
    }

    void a_clash_changes_nothing_until_it_is_settled() {
        const Sandbox from(valley());
        const auto theirs = bare({{"fish/dace.json", R"({"price": 99, "former_ids": ["dart"]})"}});
        const auto copied = [&from](const Sandbox& to, const QStringList& flags) {
            return run_creel(QStringList{"copy", from.project(), to.project(), "spots", "brook", "--json"} +
                             flags);
        };
        const Sandbox asked(theirs);
        const auto refused = copied(asked, {});
        QVERIFY(refused.status == 1 && refused.at({"clashes"}) == json(R"(["fish/dace"])") &&
                asked.files() == theirs);
        QCOMPARE(copied(asked, {"--keep", "--rename"}).status, 2);
        QCOMPARE(copied(asked, {"--keep"}).status, 0);
        QCOMPARE(field_in(asked, "fish/dace", {"price"}), Value(99));

        const Sandbox both(theirs);
        QCOMPARE(copied(both, {"--rename"}).status, 0);
        QCOMPARE(field_in(both, "spots/brook", {"fish"}), json(R"(["dace_2"])"));
        QVERIFY(field_in(both, "fish/dace", {"price"}) == Value(99) &&
                field_in(both, "fish/dace_2", {"name"}) == Value("Dace"));

        const Sandbox replaced(theirs);
        QCOMPARE(copied(replaced, {"--overwrite"}).status, 0);
        QCOMPARE(json(replaced.read("fish/dace.json")), json(R"({"price": 5, "former_ids": ["dart"]})"));
    }

    void an_id_that_saved_games_may_hold_is_not_given_out() {
        const Sandbox from(valley());
        const Sandbox to(bare({{"fish/dart.json", R"({"former_ids": ["dace"]})"}}));
        QCOMPARE(run_creel({"copy", from.project(), to.project(), "spots", "brook"}).status, 0);
        QCOMPARE(field_in(to, "spots/brook", {"fish"}), json(R"(["dace_2"])"));
    }

    void a_place_leaves_its_roads_and_finds_a_free_cell() {
        const Sandbox from(valley());
        const Sandbox to(bare({{"places/home.json", R"({"cell": [1, 0]})"}}));
        QCOMPARE(run_creel({"copy", from.project(), to.project(), "places", "town"}).status, 0);
        QVERIFY(!to.files().contains("places/falls.json") &&
                field_in(to, "places/town", {"roads"}).is_null());
        QCOMPARE(field_in(to, "places/town", {"cell"}), json("[2, 0]"));
    }

    void models_custom_fields_comments_and_translations_come_too() {
        const auto model =
            read_text(CREEL_SOURCE_DIR "/content/coast/" +
                      QString::fromStdString(
                          *value_at(json(read_text(CREEL_SOURCE_DIR "/content/coast/fish/mackerel.json")),
                                    {"look", "model"})
                               ->text()));
        auto files = pond(
            {{"fish/bass.json",
              "{\"look\": {\"model\": \"assets/bass.glb\"}, // shiny\n\"custom\": {\"latin\": \"Perca\"}}"},
             {"locales/de.json", R"({"texts": {"fish/bass.name": "Barsch", "fish/pike.name": "Hecht"}})"},
             {"assets/bass.glb", model}});
        const Sandbox from(
            with_field(files, "project", {"custom_fields", "fish"},
                       R"([{"key": "latin", "type": "text"}, {"key": "other", "type": "text"}])"));
        const Sandbox to(bare({{"assets/bass.glb", "another"}, {"locales/de.json", "{}"}}));
        QCOMPARE(run_creel({"copy", from.project(), to.project(), "fish", "bass"}).status, 0);
        QVERIFY(to.read("assets/bass.glb") == "another" && to.read("assets/copy_2/bass.glb") == model);
        QCOMPARE(field_in(to, "fish/bass", {"look", "model"}), Value("assets/copy_2/bass.glb"));
        QVERIFY(to.read("fish/bass.json").find("// shiny") != std::string::npos);
        QCOMPARE(field_in(to, "project", {"custom_fields", "fish"}),
                 json(R"([{"key": "latin", "type": "text"}])"));
        QCOMPARE(field_in(to, "locales/de", {"texts"}), json(R"({"fish/bass.name": "Barsch"})"));
    }

    void what_uses_an_unreadable_file_is_refused() {
        const Sandbox from(valley({{"fish/dace.json", "{"}}));
        const Sandbox to(bare());
        const auto ran = run_creel({"copy", from.project(), to.project(), "spots", "brook"});
        QVERIFY(ran.status == 1 && ran.err.contains("fish/dace.json") && to.files() == bare());
    }
};

CREEL_SUITE(CopyCommandTest);

} // namespace creel::test

#include "copy_command_test.moc"
