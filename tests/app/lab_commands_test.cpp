#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "runtime/pipeline/balance/shards.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QDir>
#include <QXmlStreamReader>

namespace creel::test {

class LabCommandsTest : public QObject {
    Q_OBJECT

    static constexpr auto hostile = "\"<script>x</script> | *a* & ]]> \\u0001\"";

    static Ran simulated(const Sandbox& sandbox, const QStringList& more) {
        return run_creel(
            QStringList{"simulate", sandbox.project(), "mill_pond", "--gear", "ash_rod", "--json"} + more);
    }

private Q_SLOTS:
    void shards_merge_to_the_whole_run_and_a_wrong_set_is_refused() {
        const Sandbox sandbox(mill_pond());
        const auto shard = [&sandbox](const QString& name, const QStringList& more) {
            write_text(sandbox.beside(name),
                       simulated(sandbox, QStringList{"--runs", "500"} + more).out.toStdString());
            return sandbox.beside(name);
        };
        const auto first = shard("1", {"--shard", "1/3"});
        const auto second = shard("2", {"--shard", "2/3", "--jobs", "1"});
        const auto third = shard("3", {"--shard", "3/3"});
        const auto whole = simulated(sandbox, {"--runs", "500", "--jobs", "3"});
        QCOMPARE(whole.at({"runs"}), Value(500));
        QVERIFY(whole.number_at({"landed", "perch"}) > 100);
        QCOMPARE(run_creel({"simulate", "--merge", third, first, second, "--json"}).out, whole.out);

        auto edited = json(read_text(third));
        std::ranges::reverse(*edited["trial"].object());
        write_text(sandbox.beside("reordered"), write_json(edited));
        QCOMPARE(run_creel({"simulate", "--merge", first, second, sandbox.beside("reordered"), "--json"}).out,
                 whole.out);

        edited["counts"]["bites"] = 1;
        write_text(sandbox.beside("edited"), write_json(edited));
        write_text(sandbox.beside("torn"), read_text(third).substr(0, 200));
        for (const auto& [last, reason] :
             {std::pair{QString(), "Shard 3 of 3 is missing"},
              {second, "Shard 2 is given twice"},
              {shard("seed", {"--shard", "3/3", "--seed", "2"}), "its seed differs"},
              {shard("split", {"--shard", "3/4"}), "its shards differs"},
              {sandbox.beside("edited"), "changed or damaged"},
              {sandbox.beside("torn"), "is no shard"}}) {
            const auto ran = run_creel(QStringList{"simulate", "--merge", first, second} +
                                       (last.isEmpty() ? QStringList() : QStringList{last}));
            QVERIFY2(ran.status == 1 && ran.err.contains(reason), qPrintable(ran.err));
        }
        sandbox.write("fish/chub.json", "{}");
        QVERIFY(run_creel({"simulate", "--merge", first, second, shard("later", {"--shard", "3/3"})})
                    .err.contains("content_hash"));
    }

    void shards_past_a_limit_are_refused() {
        const Sandbox sandbox;
        const auto file = [&sandbox](const QString& name, const std::string& text) {
            write_text(sandbox.beside(name), text);
            return sandbox.beside(name);
        };
        const auto half = [&file](int index) {
            const Simulation shard{
                .trial = Value::Object(), .shard = {index, 2}, .totals = {.runs = INT64_MAX / 3}};
            return file(QString::number(index), write_json(shard.json()));
        };
        QVERIFY(QFile::resize(file("huge", ""), limits::save_bytes + 1));
        for (const auto& files : {QStringList{half(1), half(2)},
                                  {file("deep", std::string(40, '['))},
                                  {sandbox.beside("huge")}}) {
            const auto ran = run_creel(QStringList{"simulate", "--merge"} + files);
            QVERIFY2(ran.status == 1 && ran.err.contains("[limit]"), qPrintable(ran.err));
        }
    }

    void no_id_leads_docs_out_of_their_folder() {
        for (const std::string id : {"..", "..\\..\\up", "a:b"}) {
            const Sandbox sandbox(
                pond({{"fish/" + id + ".json", "{}"}, {"fish/idea x.json", R"({"draft": true})"}}));
            run_creel({"docs", sandbox.project(), "-o", sandbox.beside("out/guide")});
            QVERIFY((QDir(sandbox.beside("out")).entryList(QDir::Files | QDir::Hidden).isEmpty()));
            for (const auto& name : QDir(sandbox.beside("out/guide")).entryList(QDir::Files)) {
                QVERIFY2(!name.contains("..") && !name.contains(':') && !name.contains(' '),
                         qPrintable(name));
            }
        }
    }

    void simulate_refuses_wrong_usage() {
        const Sandbox sandbox(mill_pond());
        for (const auto& more : std::vector<QStringList>{{},
                                                         {"--runs", "0"},
                                                         {"--runs", "1.5"},
                                                         {"--runs", "9", "--shard", "4/3"},
                                                         {"--runs", "9", "--shard", "1"},
                                                         {"--runs", "9", "--bot", "lucky"},
                                                         {"--runs", "9", "--jobs", "0"},
                                                         {"--runs", "9", "--seed", "x"}}) {
            QCOMPARE(simulated(sandbox, more).status, 2);
        }
        QCOMPARE(simulated(sandbox, {"--runs", "9", "--bait", "wurm"}).status, 1);
    }

    void career_lists_milestones_and_fails_when_the_bot_is_stuck() {
        const auto ran = run_creel({"career", Sandbox(valley()).project(), "--bot", "expert", "--json"});
        QCOMPARE(ran.at({"finished"}), Value(true));
        QCOMPARE(ran.at({"milestones", 0U, "id"}), Value("errand"));
        const auto stuck = run_creel(
            {"career", Sandbox(with_field(valley(), "bait_tables/larder", {"dc"}, "99")).project()});
        QVERIFY(stuck.status == 1 && stuck.out.contains("is stuck at") && stuck.out.contains("Old Whiskers"));
        QVERIFY(run_creel({"career", Sandbox(pond()).project()}).err.contains("no places"));
    }

    void test_fails_on_a_changed_outcome_writes_junit_and_updates() {
        const Files written{{"playtests/cast.json",
                             R"({"rules_version": 1, "note": "", "inputs": ["cast brook", "0 end"]})"}};
        const Sandbox sandbox(with_field(valley(written), "playtests/cast", {"note"}, hostile));
        const auto xml = sandbox.beside("out/junit.xml");
        QCOMPARE(run_creel({"test", sandbox.project(), "--junit", xml}).status, 1);
        QXmlStreamReader reader(QByteArray::fromStdString(read_text(xml)));
        QStringList parts;
        while (!reader.atEnd()) {
            parts << (reader.readNext() == QXmlStreamReader::StartElement ? reader.name() : reader.text())
                         .toString();
        }
        QVERIFY(!reader.hasError() && parts.contains("failure") && !parts.contains("script") &&
                parts.join("").contains("<script>x</script>"));

        QCOMPARE(run_creel({"test", sandbox.project(), "--update"}).status, 0);
        QCOMPARE(run_creel({"test", sandbox.project()}).status, 0);
        const QStringList again{"replay", sandbox.project(), sandbox.path_of("playtests/cast.json"),
                                "--json"};
        QCOMPARE(run_creel(again).at({"matches"}), Value(true));
        sandbox.write("fish/dace.json", R"({"points": 3})");
        const auto changed = run_creel(again);
        QVERIFY(changed.status == 1 && changed.at({"score"}) == Value(3) &&
                changed.at({"same_content"}) == Value(false));
    }

    void a_change_that_makes_a_spot_too_easy_fails_the_build_and_its_diff_says_what_moved() {
        const auto files = with_field(mill_pond(), "spots/mill_pond", {"targets"}, R"([{"max": 0.9}])");
        const Sandbox before(files);
        auto easier = with_field(files, "fish/chub", {}, R"({"rarity": 14, "tile": {"stamina": 1}})");
        easier = with_field(easier, "fish/perch", {"tile", "stamina"}, "1");
        easier = with_field(easier, "fish/old_whiskers", {"tile", "stamina"}, "2");
        easier = with_field(easier, "bosses/old_whiskers", {"phases"}, "[]");
        const Sandbox after(with_field(easier, "fish/chub", {"name"}, hostile));
        QCOMPARE(run_creel({"check", before.project(), "--strict"}).status, 0);
        QVERIFY(run_creel({"check", after.project(), "--strict"}).out.contains("target-missed"));
        QCOMPARE(run_creel({"rename", after.project(), "fish", "perch", "ruffe"}).status, 0);

        const auto diff = run_creel({"diff", before.project(), after.project(), "--json"});
        QCOMPARE(diff.at({"odds", 0U, "figure"}), Value("fish.chub"));
        QVERIFY(std::abs(diff.number_at({"odds", 0U, "before"}) - 0.4) < 1e-9 &&
                std::abs(diff.number_at({"odds", 1U, "after"}) - 0.3) < 1e-9);
        QVERIFY(diff.number_at({"targets", 0U, "before"}) < 0.9 &&
                diff.number_at({"targets", 0U, "after"}) > 0.9);
        QCOMPARE(diff.at({"proofs", 1U, "remark"}), Value("not proved"));
        QCOMPARE(diff.at({"records", 4U, "change"}), Value("renamed"));

        const auto markdown = run_creel({"diff", before.project(), after.project(), "--markdown"}).out;
        QVERIFY2(markdown.contains("| fish | tile.stamina | 3 |") &&
                     markdown.contains("\\<script\\>x\\</script\\> \\| \\*a\\*") && !markdown.contains('\1'),
                 qPrintable(markdown));
        const auto pack = before.beside("game.creelpack");
        run_creel({"export", before.project(), "-o", pack});
        QCOMPARE(run_creel({"diff", pack, before.project()}).out, "Nothing differs.\n");
    }

    void docs_link_every_page_keep_text_as_text_and_replace_only_their_own_files() {
        const Sandbox sandbox(with_field(valley(), "fish/chub", {"name"}, hostile));
        const QDir folder(sandbox.beside("guide"));
        const QStringList command{"docs", sandbox.project(), "-o", folder.path()};
        QCOMPARE(run_creel(command).status, 0);
        const auto page = [&folder](const QString& name) {
            return QString::fromStdString(read_text(folder.filePath(name)));
        };
        QVERIFY(page("spots-mill_pond.html").contains("&lt;script&gt;") &&
                page("spots-mill_pond.html").contains("40%"));
        QVERIFY(page("bosses-old_whiskers.html").contains("Without a block"));
        for (const auto& name : folder.entryList({"*.html"})) {
            QVERIFY(!page(name).contains("<script"));
            for (const auto& link : page(name).split("href=\"").mid(1)) {
                QVERIFY2(folder.exists(link.section('"', 0, 0)), qPrintable(link));
            }
        }
        QCOMPARE(run_creel({"rename", sandbox.project(), "fish", "dace", "dart"}).status, 0);
        QCOMPARE(run_creel(command).status, 0);
        QVERIFY(folder.exists("fish-dart.html") && !folder.exists("fish-dace.html"));
        write_text(folder.filePath("notes.txt"), "mine");
        QCOMPARE(run_creel(command).status, 2);
        QCOMPARE(page("notes.txt"), "mine");
    }
};

CREEL_SUITE(LabCommandsTest);

} // namespace creel::test

#include "lab_commands_test.moc"
