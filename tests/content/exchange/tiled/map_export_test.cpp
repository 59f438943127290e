#include "content/exchange/tiled/map_export.h"
#include "content/model/edit/field_edits.h"
#include "content/model/edit/record_edits.h"
#include "content/model/kinds/tile.h"
#include "content/model/support/symbols.h"
#include "content/model/values/grid.h"
#include "content/starter/starter.h"
#include "tests/content/exchange/tiled/maps.h"
#include "tests/support/decimal_commas.h"
#include "tests/support/models.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <random>

namespace creel::test {
namespace {

/// `spots/pond`, with awkward characters, several for one tile, some on no cell, and markers that coincide.
Snapshot random_map(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&random](std::size_t count) { return static_cast<int>(random() % count); };
    std::u32string symbols = U" \t\n\x01\"'<&\\#.,0Ué\u00A0\u0301水🐟\uFFFD\uFEFF";
    std::ranges::shuffle(symbols, random);
    symbols.resize(1 + static_cast<std::size_t>(below(symbols.size())));
    const std::array ids{"water", "rock", "weeds", "_", "12"};
    Value map;
    for (const auto symbol : symbols) {
        map["legend"][to_utf8(symbol)] = ids.at(static_cast<std::size_t>(below(ids.size())));
    }
    const Cell size{1 + below(12), 1 + below(9)};
    for (int y = 0; y < size.y; ++y) {
        std::u32string row(static_cast<std::size_t>(size.x), U' ');
        std::ranges::generate(row,
                              [&] { return symbols.at(static_cast<std::size_t>(below(symbols.size()))); });
        set_value(map, {"rows", Path::past_the_end}, to_utf8(row));
    }
    const auto anywhere = [&] {
        return Cell{below(static_cast<std::size_t>(size.x)), below(static_cast<std::size_t>(size.y))};
    };
    for (const auto* marker : {"angler", "centre", "start"}) {
        map[marker] = anywhere();
    }
    for (int count = below(30); count > 0; --count) {
        set_value(map, {"block_points", Path::past_the_end}, anywhere());
    }
    const auto spot = Record::make(key_of("spots/pond"),
                                   Value::Object{{"hooking", "bait"}, {"landing", "tile"}, {"map", map}});
    return content_of(three_tiles({{"tiles/_.json", "{}"}, {"tiles/12.json", R"({"snag": 3})"}}))
        .with({.changes = {{nullptr, spot}}});
}

Snapshot two_cells() {
    return content_of(three_tiles({{"spots/pond.json", R"({"hooking": "bait", "landing": "tile", "map": {
        "legend": {"#": "rock", ".": "water"}, "rows": [".#"], "angler": [0, 0], "centre": [0, 0], "start": [0, 0]}})"}}));
}

Value pond_fields(const Snapshot& content) {
    return content.find(key_of("spots/pond"))->written();
}

/// The colour near the lower right corner of a cell, in a binary PPM of 32 pixels a cell.
std::array<int, 3> colour_at(const std::string& ppm, const Grid& grid, Cell cell) {
    const auto pixels = std::string_view(ppm).substr(ppm.size() - (grid.symbols().size() * 32 * 32 * 3));
    const int at = 3 * ((((cell.y * 32) + 29) * grid.width() * 32) + (cell.x * 32) + 29);
    const auto level = [&](int channel) {
        return static_cast<unsigned char>(
            pixels.substr(static_cast<std::size_t>(at)).at(static_cast<std::size_t>(channel)));
    };
    return {level(0), level(1), level(2)};
}

} // namespace

class MapExportTest : public QObject {
    Q_OBJECT

    const RecordKey pond_ = key_of("spots/pond");

private Q_SLOTS:
    void any_map_comes_back_the_same_even_in_an_empty_project() {
        for (unsigned seed = 0; seed < 150; ++seed) {
            const auto content = random_map(seed);
            const auto written =
                map_files(content, pond_, seed % 2 == 0 ? "maps/a.tmx" : "maps/a.tmj").value();
            const auto map = map_from(written[0].bytes, {{written[1].path.toStdString(), written[1].bytes}});
            QCOMPARE(pond_fields(with_map(content, map)), pond_fields(content));
            const auto fresh = with_map({}, map, {.new_tiles = true});
            QCOMPARE(pond_fields(fresh), pond_fields(content));
            for (const auto& tile : fresh.records(Tile::kind())) {
                QCOMPARE(tile->as<Tile>().passable, content.find(tile->key())->as<Tile>().passable);
                QCOMPARE(tile->as<Tile>().snag, content.find(tile->key())->as<Tile>().snag);
            }
        }
    }

    void it_comes_back_the_same_after_tiled_has_saved_it() {
        const Sandbox sandbox;
        for (unsigned seed = 0; seed < 8; ++seed) {
            const auto content = random_map(seed);
            const auto from = sandbox.beside(seed % 2 == 0 ? "пруд & a:b.tmx" : "out/a.tmj");
            const auto to = sandbox.beside(seed / 2 % 2 == 0 ? "saved.tmx" : "saved.tmj");
            QVERIFY(export_map(content, pond_, from));
            QVERIFY(resave_in_tiled(from, to, seed < 6 ? QStringList{"--embed-tilesets"} : QStringList()));
            QCOMPARE(pond_fields(with_map({}, read_tiled_map(to), {.new_tiles = true})),
                     pond_fields(content));
        }
    }

    void tiled_draws_each_tile_in_a_colour_of_its_own() {
        const Sandbox sandbox;
        const auto content = starter_project();
        const auto spot = content.find(key_of("spots/willow_weir"));
        QVERIFY(export_map(content, spot->key(), sandbox.beside("a.tmx")));
        QCOMPARE(run_offscreen("tmxrasterizer",
                               {"--hide-layer", "Markers", sandbox.beside("a.tmx"), sandbox.beside("a.ppm")})
                     .status,
                 0);
        const auto picture = read_text(sandbox.beside("a.ppm"));
        const Grid grid(*own_map(*spot));
        std::vector<std::array<int, 3>> seen;
        for (const auto& [symbol, tile] : grid.legend()) {
            const auto colour = colour_at(picture, grid, grid.find(symbol).value_or(Cell()));
            for (const auto& other : seen) {
                QVERIFY2(std::abs(colour[0] - other[0]) + std::abs(colour[1] - other[1]) +
                                 std::abs(colour[2] - other[2]) >=
                             40,
                         tile.c_str());
            }
            seen.push_back(colour);
        }
        QCOMPARE(seen.size(), 9U);
    }

    void a_boss_without_a_map_gives_its_spots() {
        const auto content = content_of(mill_pond());
        QCOMPARE(map_files(content, key_of("bosses/old_whiskers"), "a.tmx")->front().bytes,
                 map_files(content, key_of("spots/mill_pond"), "a.tmx")->front().bytes);
    }

    void a_map_that_cannot_be_written_whole_is_refused() {
        const auto refusal = [this](const std::string& spot) {
            return refusal_of(map_files(content_of(pond({{"spots/pond.json", spot}})), pond_, "a.tmx"));
        };
        VERIFY_HAS(refusal("{}"), "has no map");
        VERIFY_HAS(refusal("<"), "cannot be read");
        VERIFY_HAS(refusal(R"({"map": {"legend": {"a": "water"}, "rows": ["a", 4]}})"), "has errors");
        VERIFY_HAS(refusal(R"({"map": {"legend": {"a": "../up"}, "rows": ["a"]}})"), "has errors");
        VERIFY_HAS(refusal_of(map_files({}, pond_, "a.tmx")), "There is no spots/pond");
        VERIFY_HAS(refusal_of(map_files(random_map(1), pond_, "a.png")), "must end in .tmx or .tmj");
    }

    void nothing_but_its_own_three_files_is_written() {
        const Sandbox sandbox({{"fish/bass.json", "{}"}, {"pond.tsx", "mine"}, {"pond.png", "mine"}});
        const auto before = sandbox.files();
        VERIFY_HAS(refusal_of(export_map(random_map(1), pond_, sandbox.path_of("fish/bass.json"))),
                   "is not from an earlier export");
        QVERIFY(QFile::link(sandbox.path_of("fish/bass.json"), sandbox.beside("a.tmx.tsx")));
        VERIFY_HAS(refusal_of(export_map(random_map(1), pond_, sandbox.beside("a.tmx"))),
                   "is not from an earlier export");
        QCOMPARE(sandbox.files(), before);
        QVERIFY(export_map(random_map(1), pond_, sandbox.path_of("pond.tmx")));
        QCOMPARE(sandbox.files().size(), before.size() + 3);
        QCOMPARE(sandbox.read("pond.tsx") + sandbox.read("pond.png"), "minemine");
        QVERIFY(export_map(random_map(1), pond_, sandbox.path_of("pond.json")));
        QVERIFY(export_map(random_map(2), pond_, sandbox.path_of("pond.json")));
    }

    void a_copy_shows_the_same_tiles_after_any_number_of_exports() {
        for (const QString suffix : {".tmx", ".tmj"}) {
            const Sandbox sandbox;
            const auto first = two_cells();
            QVERIFY(export_map(first, pond_, sandbox.beside("a" + suffix)));
            QVERIFY(resave_in_tiled(sandbox.beside("a" + suffix), sandbox.beside("copy" + suffix)));
            auto content = first.with(assign(first, {pond_, {"map", "legend", "!"}, "weeds"}));
            content = content.with(add_record(content, key_of("tiles/algae"), Value::Object()).value());
            content = content.with(rename_record(content, key_of("tiles/rock"), "boulder").value());
            QVERIFY(export_map(content, pond_, sandbox.beside("a" + suffix)));
            QCOMPARE(tiles_in(with_map(content, read_tiled_map(sandbox.beside("copy" + suffix)))),
                     "water boulder");
            for (unsigned seed = 0; seed < 6; ++seed) {
                const auto other = random_map(seed);
                QVERIFY(export_map(other, pond_, sandbox.beside("a" + suffix)));
                QCOMPARE(pond_fields(with_map(other, read_tiled_map(sandbox.beside("a" + suffix)))),
                         pond_fields(other));
                QCOMPARE(tiles_in(with_map(other, read_tiled_map(sandbox.beside("copy" + suffix)),
                                           {.new_tiles = true})),
                         "water boulder");
            }
        }
    }

    void nobodys_work_is_replaced_without_force() {
        const Sandbox sandbox;
        const auto path = sandbox.beside("a.tmx");
        const auto content = two_cells();
        const auto own = map_files(content, pond_, path).value();
        const auto changed = [&own](std::size_t file, const char* from, const char* to) {
            return MapFile{own[file].path,
                           QByteArray::fromStdString(own[file].bytes).replace(from, to).toStdString()};
        };
        for (const auto& [file, bytes] :
             std::vector<MapFile>{{path, read_text(map_fixture("class_from_tile.tmx"))},
                                  changed(0, "spots/pond", "spots/lake"),
                                  changed(0, "\n2,1\n", "\n2,2\n"),
                                  changed(0, R"("angler" x="0")", R"("angler" x="32")"),
                                  changed(0, "</objectgroup>", "<object name='To do'/></objectgroup>"),
                                  changed(0, "</map>", "<imagelayer name='Sketch'/></map>"),
                                  changed(0, R"(name="Tiles")", R"(name="Water")"),
                                  changed(0, "\"angler\" x=", "\"angler\" class=\"boat\" x="),
                                  changed(0, "<map ", "<map backgroundcolor='#123456' "),
                                  changed(0, " color=\"#ffd23f\"", ""),
                                  changed(0, "</map>", "<!-- Ask Kim --></map>"),
                                  changed(0, "</map>", "<editorsettings/></map>"),
                                  changed(0, "\n2,1\n", "\n2147483650,1\n"),
                                  changed(1, "</tileset>", "<!-- Ask Kim --></tileset>"),
                                  changed(1, "<tileset ", "<tileset tiledversion='1.8.2' "),
                                  {own[2].path, plank_files().at("assets/skin.png")}}) {
            QVERIFY(export_map(content, pond_, path, Force::yes));
            write_text(file, bytes);
            const auto refused = export_map(content, pond_, path);
            QVERIFY2(!refused && refused.error().cause == Failure::Cause::occupied, bytes.c_str());
            QCOMPARE(read_text(file), bytes);
        }
    }

    void a_map_in_json_is_replaced_once_tiled_has_saved_it_but_not_with_other_settings() {
        const Sandbox sandbox;
        const auto path = sandbox.beside("a.tmj");
        QVERIFY(export_map(two_cells(), pond_, path));
        QVERIFY(resave_in_tiled(path, path));
        QVERIFY(export_map(two_cells(), pond_, path));
        const auto own = QByteArray::fromStdString(read_text(path));
        for (const auto* edit : {R"("Marks")", "\"Markers\" /* Ask Kim */", R"("Markers", "locked": true)"}) {
            write_text(path, QByteArray(own).replace(R"("Markers")", edit).toStdString());
            const auto refused = export_map(two_cells(), pond_, path);
            QVERIFY2(!refused && refused.error().cause == Failure::Cause::occupied, edit);
        }
    }

    void an_export_that_holds_nothing_new_is_replaced() {
        const Sandbox sandbox;
        const auto path = sandbox.beside("a.tmx");
        write_text(path, "");
        QVERIFY(export_map(two_cells(), pond_, path));
        QVERIFY(resave_in_tiled(path, path));
        const auto renamed = two_cells().with(rename_record(two_cells(), pond_, "pool").value());
        QVERIFY(
            export_map(renamed.with(assign(renamed, {key_of("spots/pool"), {"map", "angler"}, Cell{1, 0}})),
                       key_of("spots/pool"), path));

        QVERIFY(export_map(two_cells(), pond_, path, Force::yes));
        write_text(path, QByteArray::fromStdString(read_text(path))
                             .replace("\n2,1\n", "\n2,3\n")
                             .replace("\n", "\r\n")
                             .toStdString());
        const auto imported = with_map(two_cells(), read_tiled_map(path));
        QCOMPARE(tiles_in(imported), "water weeds");
        QVERIFY(export_map(imported, pond_, path));
    }

    void maps_are_written_and_read_the_same_with_decimal_commas() {
        const auto outcome = [this] {
            std::string bytes;
            for (unsigned seed = 0; seed < 10; ++seed) {
                const auto files =
                    map_files(random_map(seed), pond_, seed % 2 == 0 ? "a.tmx" : "a.tmj").value();
                bytes += files[0].bytes + files[1].bytes + files[2].bytes;
            }
            for (
                const auto& map :
                {tmx(2, 1,
                     plain_tileset() + csv_layer("1,1", "opacity='0.5'") +
                         "<objectgroup offsetx='0.75'><object name='block' x='15.5' y='0'/></objectgroup>"),
                 std::string(
                     R"({"width": 2, "height": 1, "tilewidth": 16, "tilesets": [{"tiles": [{"id": 0, "type": "water"}]}],
                    "layers": [{"data": [1, 1], "opacity": 0.5}, {"offsetx": 0.75, "objects": [{"name": "block", "x": 15.5}]}]})")}) {
                bytes += markers_in(with_map(two_cells(), map_from(map))).section(' ', 3).toStdString();
            }
            return bytes;
        };
        const auto plain = outcome();
        QVERIFY(plain.ends_with("1,01,0"));
        const DecimalCommas german;
        QVERIFY(outcome() == plain);
    }

    void a_failed_export_puts_the_other_files_back() {
        const Sandbox sandbox({{"a.tmx/in_the_way", ""}, {"a.tmx.tsx", "earlier"}});
        const auto before = sandbox.files();
        VERIFY_HAS(refusal_of(export_map(random_map(1), pond_, sandbox.path_of("a.tmx"), Force::yes)),
                   "Cannot write");
        QCOMPARE(sandbox.files(), before);
    }
};

CREEL_SUITE(MapExportTest);

} // namespace creel::test

#include "map_export_test.moc"
