#include "tests/content/exchange/tiled/maps.h"
#include "tests/support/suite.h"

namespace creel::test {

class MapCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_map_goes_in_and_out_and_in_again() {
        const Sandbox sandbox(three_tiles());
        const auto first =
            run_creel({"import-map", sandbox.project(), "pond", map_fixture("markers.tmx"), "--json"});
        QCOMPARE(first.status, 0);
        QCOMPARE(first.at({"width"}), Value(4));
        QCOMPARE(tiles_in(content_of(sandbox.files())).section(" / ", 0, 0), "water water water rock");
        const auto imported = sandbox.files();
        for (const auto* name : {"out/a.tmx", "a.TMJ"}) {
            QCOMPARE(run_creel({"export-map", sandbox.project(), "pond", "-o", sandbox.beside(name)}).status,
                     0);
            QCOMPARE(
                run_creel({"import-map", sandbox.project(), "spots/pond", sandbox.beside(name), "--json"})
                    .at({"changed"}),
                Value(false));
        }
        QCOMPARE(sandbox.files(), imported);
    }

    void only_an_import_that_succeeds_writes() {
        const Sandbox sandbox(three_tiles());
        const auto map = sandbox.beside("a.tmx");
        write_text(map, tmx(2, 1, plain_tileset() + csv_layer("0,7")));
        const QStringList command{"import-map", sandbox.project(), "pond", map};
        const auto refused = run_creel(command + QStringList{"--new-tiles"});
        QCOMPARE(refused.status, 1);
        VERIFY_HAS(refused.err, "--empty");
        VERIFY_HAS(run_creel(command + QStringList{"--empty", "water"}).err, "--new-tiles");
        const auto whole = command + QStringList{"--new-tiles", "--empty", "water"};
        VERIFY_HAS(run_creel(whole + QStringList{"--dry-run"}).out,
                   "Would import a 2 × 1 map into spots/pond, with 1 new tile.");
        QCOMPARE(sandbox.files(), three_tiles());
        const auto done = run_creel(whole);
        QCOMPARE(done.status, 0);
        VERIFY_HAS(done.err, "[marker-missing]");
        QCOMPARE(tiles_in(content_of(sandbox.files())), "water plain_6");
    }

    void a_new_spot_is_announced_and_a_renamed_one_is_found() {
        const Sandbox sandbox(three_tiles({{"spots/pond.json", R"({"former_ids": ["pool"]})"}}));
        const auto into = [&sandbox](const QString& spot, const QString& flag) {
            return run_creel({"import-map", sandbox.project(), spot, map_fixture("markers.tmx"), flag});
        };
        VERIFY_HAS(into("pnod", "--new-tiles").out,
                   "There was no spot \"pnod\", so a new spot was made. The nearest id is \"pond\".");
        QCOMPARE(into("lake", "--json").at({"new_spot"}), Value(true));
        const auto renamed = into("pool", "--json");
        QCOMPARE(renamed.at({"record"}), Value("spots/pond"));
        QCOMPARE(renamed.at({"new_spot"}), Value(false));
    }

    void a_hand_drawn_map_is_replaced_only_by_force() {
        const Sandbox sandbox(three_tiles());
        const auto path = sandbox.beside("a.tmx");
        const auto drawn = tmx(1, 1, plain_tileset() + csv_layer("1"));
        write_text(path, drawn);
        QCOMPARE(run_creel({"import-map", sandbox.project(), "pond", path}).status, 0);
        VERIFY_HAS(run_creel({"export-map", sandbox.project(), "pond", "-o", path}).err, "--force");
        QVERIFY(read_text(path) == drawn && !QFile::exists(path + ".tsx"));
        QCOMPARE(run_creel({"export-map", sandbox.project(), "pond", "-o", path, "--force"}).status, 0);
        QVERIFY(read_text(path) != drawn);
    }

    void the_status_tells_bad_input_from_bad_usage() {
        const Sandbox sandbox(pond());
        QCOMPARE(run_creel({"import-map", sandbox.project(), "pond", sandbox.beside("none.tmx")}).status, 2);
        QCOMPARE(run_creel({"import-map", sandbox.project(), "pond", sandbox.path_of("project.json")}).status,
                 1);
        QCOMPARE(
            run_creel({"import-map", sandbox.project(), "../up", map_fixture("markers.tmx"), "--new-tiles"})
                .status,
            1);
        QCOMPARE(run_creel({"export-map", sandbox.project(), "pond", "-o", sandbox.beside("a.tmx")}).status,
                 1);
        QCOMPARE(run_creel({"export-map", sandbox.project(), "pond", "-o", sandbox.beside("a.txt")}).status,
                 2);
        VERIFY_HAS(run_creel({"export-map", sandbox.project(), "pnod", "-o", sandbox.beside("a.tmx")}).err,
                   "The nearest id is \"pond\"");
        QCOMPARE(QDir(sandbox.beside("")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"project"});
    }
};

CREEL_SUITE(MapCommandsTest);

} // namespace creel::test

#include "map_commands_test.moc"
