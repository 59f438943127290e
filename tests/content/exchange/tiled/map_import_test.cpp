#include "content/check/structure.h"
#include "content/model/edit/field_edits.h"
#include "content/model/edit/record_edits.h"
#include "content/model/kinds/tile.h"
#include "tests/content/exchange/tiled/maps.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {
namespace {

/// A row with one cell for each of these `<tile>` elements' attributes and contents.
Result<TiledMap> row_of(const std::vector<std::string>& tiles, const std::string& name = "sheet",
                        const std::string& image = "sheet.png") {
    auto tileset = "<tileset firstgid='1' name='" + name + "'><image source='" + image + "'/>";
    std::string cells;
    for (std::size_t id = 0; id < tiles.size(); ++id) {
        tileset += "<tile id='" + std::to_string(id) + "' " +
                   (tiles[id].find('>') == std::string::npos ? tiles[id] + ">" : tiles[id]) + "</tile>";
        cells += std::to_string(id + 1) + ",";
    }
    return map_from(tmx(static_cast<int>(tiles.size()), 1, tileset + "</tileset>" + csv_layer(cells)));
}

std::string with_property(const std::string& name, const std::string& value,
                          const std::string& type = "string") {
    return "><properties><property name='" + name + "' type='" + type + "' value='" + value +
           "'/></properties>";
}

} // namespace

class MapImportTest : public QObject {
    Q_OBJECT

    Snapshot content_ = content_of(three_tiles());
    const MapImportOptions making_{.new_tiles = true};

    Result<MapImport> tried(const Result<TiledMap>& map, const MapImportOptions& options = {}) const {
        return import_map(content_, key_of("spots/pond"), map.value(), options);
    }

private Q_SLOTS:
    void a_new_spot_is_ready_for_a_tile_fight() {
        const auto imported = tried(row_of({"type='water'", "type='rock'", "type='water'"}));
        const auto content = content_.with(imported->edit);
        const auto spot = content.find(key_of("spots/pond"));
        QCOMPARE(*spot->written().find("landing"), Value("tile"));
        QCOMPARE(summary(errors_in_use(content, spot)), QStringList());
        QCOMPARE(markers_in(content), "1,0 0,0 0,0");
        QCOMPARE(summary(imported->findings),
                 (QStringList{"marker-missing maps/map:0 map.angler", "marker-missing maps/map:0 map.centre",
                              "marker-missing maps/map:0 map.start"}));
        QVERIFY(content.with(imported->edit.reversed()).edit_towards(content_).empty());
    }

    void a_tile_names_its_record_by_id_name_or_former_id() {
        const auto content =
            content_of(three_tiles({{"tiles/open_water.json", R"({"former_ids": ["deep"]})"}}));
        const auto map = row_of({"class='Open Water'", "type='OPEN-WATER'", "type='Deep'",
                                 "type='rock'" + with_property("Tile", " ÉPAIS weeds"),
                                 "type='rock'" + with_property("tile", "true", "bool"),
                                 "type='rock'" + with_property("tile", "")});
        QCOMPARE(tiles_in(with_map(content, map)), "open_water open_water open_water weeds rock rock");
        const auto twins = content_of(three_tiles({{"tiles/kelp.json", R"({"name": "Épais weeds"})"}}));
        VERIFY_HAS(refusal_of(import_map(twins, key_of("spots/pond"), *map, making_)),
                   "ambiguous-tile: \"ÉPAIS weeds\" is the name of several tiles: kelp and weeds");
    }

    void a_tile_without_a_record_and_an_empty_cell_name_their_option() {
        VERIFY_HAS(
            refusal_of(tried(row_of({"type='water'", "type='rokc'"}))),
            "unknown-tile: The cell at [1, 0] is to be \"rokc\", but there is no such tile. The nearest id is \"rock\". Use that, or make it with --new-tiles.");
        VERIFY_HAS(refusal_of(tried(row_of({"", ""}))),
                   "property: 2, such as tile 0 of \"sheet\", at [0, 0]");
        const auto gaps = map_from(tmx(3, 1, plain_tileset() + csv_layer("2,0,0")));
        VERIFY_HAS(
            refusal_of(tried(gaps, making_)),
            "empty-cells: The map has empty cells: 2, the first at [1, 0]. Name a tile for them with --empty");
        VERIFY_HAS(refusal_of(tried(gaps, {.empty_tile = "mud"})), "unknown-tile: ");
        QCOMPARE(tiles_in(with_map(content_, gaps, {.empty_tile = "Water"})), "rock water water");
        QCOMPARE(tiles_in(with_map(content_, gaps, {true, "mud"})), "rock mud mud");
    }

    void new_tiles_are_made_once_and_get_safe_ids() {
        const auto map =
            row_of({"", "type='Crème Reef'", "type='crème reef'", "type='../../evil'", "type='con'",
                    "type='вода'", "type='камень'", "type='" + std::string(90, 'x') + "'"},
                   "../up");
        const auto content = with_map(content_, map, making_);
        QCOMPARE(tiles_in(content), "up_0 creme_reef creme_reef evil con_ tile tile_2 " + QString(64, 'x'));
        QVERIFY(import_map(content, key_of("spots/pond"), *map, making_)->edit.empty());
        QVERIFY(import_map(content, key_of("spots/pond"), *map)->edit.empty());
    }

    void two_maps_share_tiles_only_if_they_share_a_tileset() {
        const auto first = with_map(content_, row_of({"", ""}), making_);
        QCOMPARE(tiles_in(with_map(first, row_of({"", "", ""}, "sheet", "../art/sheet.png"), making_)),
                 "sheet_0 sheet_1 sheet_2");
        const auto other = row_of({"", ""}, "sheet", "caves.png");
        const auto both = with_map(first, other, making_);
        QCOMPARE(tiles_in(both), "sheet_0_2 sheet_1_2");
        QCOMPARE(tiles_in(with_map(both, row_of({"", ""}))), "sheet_0 sheet_1");
        const auto twice = map_from(
            tmx(2, 1, "<tileset firstgid='1' name='a'/><tileset firstgid='9' name='a'/>" + csv_layer("1,9")));
        QCOMPARE(tiles_in(with_map(content_, twice, making_)), "a_0 a_0_2");
    }

    void a_new_tile_is_found_after_a_rename_or_a_new_description() {
        auto content = with_map(content_, row_of({"", ""}), making_);
        content = content.with(rename_record(content, key_of("tiles/sheet_0"), "sand").value());
        content = content.with(assign(content, {key_of("tiles/sheet_1"), {"description"}, "Soft."}));
        content = content.with(
            assign(content, {key_of("tiles/sand"),
                             {"description"},
                             content.find(key_of("tiles/sand"))->common().description + " Warm."}));
        QCOMPARE(tiles_in(with_map(content, row_of({"", ""}))), "sand sheet_1");
    }

    void properties_set_a_new_tile_and_leave_an_old_one() {
        const auto imported = tried(row_of({"type='wall'" + with_property("Passable", "false", "bool"),
                                            "type='water'" + with_property("drain", "9", "int")}),
                                    making_);
        const auto content = content_.with(imported->edit);
        QVERIFY(!content.find(key_of("tiles/wall"))->as<Tile>().passable);
        QCOMPARE(content.find(key_of("tiles/water"))->as<Tile>().drain, 2);
        VERIFY_HAS(told(imported->findings),
                   "tile-property: In Tiled, a tile of tiles/water has drain set to \"9\"");
        QCOMPARE(told(imported->findings).count("tile-property"), 1);
        VERIFY_HAS(refusal_of(tried(row_of({"type='surf'" + with_property("drain", "-4", "int")}), making_)),
                   "tile-property: tiles/surf does not take");
    }

    void a_legend_holds_250_tiles() {
        const auto full = with_map(content_, row_of(std::vector<std::string>(250)), making_);
        QCOMPARE(summary(errors_in_use(full, full.find(key_of("spots/pond")))), QStringList());
        QCOMPARE(tiles_in(full).split(' ').back(), "sheet_249");
        for (const std::size_t count : {251, 256}) {
            VERIFY_HAS(refusal_of(tried(row_of(std::vector<std::string>(count)), making_)),
                       "limit: The map uses more than 250");
        }
        QCOMPARE(tiles_in(with_map(content_, row_of(std::vector<std::string>(256, "type='water'"))))
                     .count("water"),
                 256);
    }

    void a_marker_that_cannot_be_imported_as_it_is_drawn_is_refused() {
        using Markers = std::vector<std::pair<std::string, Cell>>;
        const auto with = [this](const Markers& markers) {
            return tried(map_from(tmx(3, 1, plain_tileset() + csv_layer("1,1,2") + marker_layer(markers))));
        };
        VERIFY_HAS(refusal_of(with({{"angler", {1, 9}}})),
                   "marker-misplaced: The marker angler is at [1, 9], which is off");
        VERIFY_HAS(refusal_of(with({{"centre", {0, 0}}, {"centre", {1, 0}}})),
                   "both at [0, 0] and at [1, 0]");
        VERIFY_HAS(refusal_of(with(Markers(101, {"block", {1, 0}}))), "There are 101 block points");
        const auto on_rock =
            with({{"angler", {0, 0}}, {"centre", {1, 0}}, {"centre", {1, 0}}, {"start", {2, 0}}});
        QCOMPARE(markers_in(content_.with(on_rock->edit)), "0,0 1,0 2,0");
        QCOMPARE(summary(on_rock->findings), QStringList{"marker-misplaced maps/map:8 map.start"});
    }

    void block_points_and_comments_outlast_a_map_that_has_only_other_markers() {
        const auto before = content_of(three_tiles({{"spots/pond.json", R"({
            // The weir.
            "hooking": "bait",
            "map": {
                "legend": {
                    // Deep.
                    "W": "water"
                },
                // Seen from the bank.
                "rows": ["WWW"],
                "start": [2, 0], // By the reeds.
                // In order.
                "block_points": [[2, 0], [1, 0]]
            }})"}}));
        const auto after = with_map(
            before,
            map_from(tmx(3, 1, plain_tileset() + csv_layer("1,1,1") + marker_layer({{"start", {0, 0}}}))));
        QCOMPARE(markers_in(after).section(' ', 2), "0,0 2,0 1,0");
        for (const auto* comment :
             {"The weir.", "Deep.", "Seen from the bank.", "By the reeds.", "In order."}) {
            VERIFY_HAS(QString::fromStdString(after.find(key_of("spots/pond"))->text()), comment);
        }
    }

    void what_the_file_does_not_say_stays_as_it_was() {
        const auto before = content_of(
            three_tiles({{"spots/pond.json",
                          R"({"hooking": "dive", "tier": 3, "map": {"legend": {"W": "water", "k": "weeds"},
            "rows": ["WWk"], "angler": [0, 0], "centre": [0, 0], "start": [2, 0], "block_points": [[1, 0], [2, 0]], "mine": 1}})"}}));
        const auto after = with_map(before, row_of({"type='water'", "type='rock'", "type='water'"}));
        const auto& fields = after.find(key_of("spots/pond"))->written();
        QCOMPARE(*fields.find("tier"), Value(3));
        QCOMPARE(*value_at(fields, {"map", "mine"}), Value(1));
        QCOMPARE(*value_at(fields, {"map", "rows"}), Value(Value::List{"W#W"}));
        QCOMPARE(value_at(fields, {"map", "legend"})->object()->size(), 2U);
        QCOMPARE(markers_in(after), "0,0 0,0 2,0 2,0");
        QCOMPARE(markers_in(with_map(before, row_of({"type='water'", "type='water'"}))), "1,0 1,0 1,0 1,0");
    }

    void a_boss_gets_a_map_of_its_own() {
        const auto content = content_of(mill_pond());
        const auto map = row_of({"type='mud'"});
        const auto after =
            content.with(import_map(content, map_owner_key("bosses/old_whiskers"), *map, making_)->edit);
        QCOMPARE(tiles_in(after, "bosses/old_whiskers"), "mud");
        QCOMPARE(tiles_in(after, "spots/mill_pond"), tiles_in(content, "mill_pond"));
    }

    void an_owner_that_cannot_take_a_map_is_refused() {
        const auto content = content_of(three_tiles({{"spots/torn.json", "<<<<<<<"}}));
        for (const auto& [owner, says] : {std::pair{"torn", "Mend that file first"},
                                          {"../up", "cannot be an id"},
                                          {"bosses/nobody", "There is no bosses/nobody"},
                                          {"tiles/rock", "Only a spot or a boss"}}) {
            VERIFY_HAS(refusal_of(import_map(content, map_owner_key(owner), *row_of({"type='water'"}))),
                       says);
        }
    }
};

CREEL_SUITE(MapImportTest);

} // namespace creel::test

#include "map_import_test.moc"
