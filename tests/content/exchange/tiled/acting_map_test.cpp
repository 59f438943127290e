#include "content/exchange/tiled/map_export.h"
#include "content/exchange/tiled/tileset_image.h"
#include "content/model/edit/record_edits.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/tile.h"
#include "tests/content/exchange/tiled/maps.h"
#include "tests/support/acting_puzzles.h"
#include "tests/support/suite.h"

#include <set>

namespace creel::test {

class ActingMapTest : public QObject {
    Q_OBJECT

    /// A tide, on a map whose flats flow east and whose mud wears down to silt.
    static Snapshot tidal() {
        auto files = with_field(tide_puzzle(), "tiles/flats", {"flow"}, R"("east")");
        files = with_field(files, "tiles/mud", {"becomes"}, R"("silt")");
        files["tiles/silt.json"] = R"({"drain": 3})";
        files["spots/pond.json"] = R"({"hooking": "bait", "landing": "tile"})";
        const auto boss = json(files["bosses/pike.json"]);
        auto map = json(
            R"({"legend": {".": "water", "f": "flats"}, "rows": [".f"], "angler": [0, 0], "centre": [0, 0], "start": [0, 0]})");
        map["switches"] = *value_at(boss, {"map", "switches"});
        return content_of(with_field(files, "spots/pond", {"map"}, write_json(map)));
    }

    static Result<TiledMap> exported(const QString& was = {}, const QString& is = {},
                                     const QString& path = "maps/a.tmx") {
        const auto written = map_files(tidal(), key_of("spots/pond"), path).value();
        const auto text = QString::fromStdString(written[0].bytes).replace(was, is);
        return map_from(text.toStdString(), {{written[1].path.toStdString(), written[1].bytes}});
    }

    static Value switches_in(const Snapshot& content) {
        const auto* switches = value_at(content.find(key_of("spots/pond"))->written(), {"map", "switches"});
        return switches != nullptr ? *switches : Value();
    }

    static QString refusal(const Result<TiledMap>& map, const Snapshot& content = tidal()) {
        return map ? refusal_of(import_map(content, key_of("spots/pond"), *map)) : refusal_of(map);
    }

private Q_SLOTS:
    void switches_flow_and_wear_reach_an_empty_project() {
        const auto content = tidal();
        for (const auto* path : {"maps/a.tmx", "maps/a.tmj"}) {
            const auto fresh = with_map({}, exported({}, {}, path), {.new_tiles = true});
            QCOMPARE(switches_in(fresh), switches_in(content));
            QCOMPARE(fresh.records(Tile::kind()).size(), 4U);
            for (const auto& tile : fresh.records(Tile::kind())) {
                QVERIFY2(same_content(tile, content.find(tile->key())), tile->text().c_str());
            }
        }
    }

    void a_map_without_the_property_keeps_the_switches() {
        QCOMPARE(switches_in(with_map(tidal(), exported("creel_switches", "other"))), switches_in(tidal()));
    }

    void a_switch_follows_a_tile_that_was_renamed_since() {
        auto content = tidal();
        for (const auto& [was, is] :
             {std::pair{"tiles/mud", "ooze"}, {"tiles/flats", "bar"}, {"tiles/silt", "sand"}}) {
            content = content.with(rename_record(content, key_of(was), is).value());
        }
        const auto back = import_map(content, key_of("spots/pond"), exported().value()).value();
        QCOMPARE(told(back.findings), "");
        QCOMPARE(switches_in(content.with(back.edit)), switches_in(content));
    }

    void a_bad_switch_is_refused() {
        VERIFY_HAS(refusal(exported("&quot;id&quot;:", "id")), "must be a list of switches");
        VERIFY_HAS(refusal(exported("&quot;beat&quot;", "&quot;moon&quot;")), "bad-value");
        VERIFY_HAS(refusal(exported("&quot;mud&quot;", "&quot;tar&quot;")), "A switch names \"tar\"");
    }

    void a_flip_may_not_turn_a_flow() {
        const auto flipped = [](unsigned water, unsigned flats) {
            return refusal(
                exported("\n1,2\n", QString("\n%1,%2\n").arg((water << 29U) + 1).arg((flats << 29U) + 2)));
        };
        for (unsigned flips = 0; flips < 8; ++flips) {
            QCOMPARE(flipped(flips, 0), "accepted");
            // Upside down, an arrow still points east.
            VERIFY_HAS(flipped(0, flips), flips == 0 || flips == 2 ? "accepted" : "flipped or rotated");
        }
    }

    void each_flow_has_its_own_picture() {
        std::set<std::string> pictures;
        for (const auto& flow : Tile::table().find("flow")->choices) {
            const std::array tiles{Record::make(key_of("tiles/race"), Value::Object{{"flow", flow.key}})};
            QVERIFY(tiled::is_tile_sheet(*pictures.insert(tiled::tile_sheet(tiles)).first));
        }
        QCOMPARE(pictures.size(), 5U);
    }

    void a_switch_edited_in_tiled_is_not_overwritten_until_it_is_imported() {
        const Sandbox sandbox;
        const auto path = sandbox.beside("a.tmx");
        const auto pond = key_of("spots/pond");
        QVERIFY(export_map(tidal(), pond, path));
        QVERIFY(resave_in_tiled(path, path));
        QCOMPARE(switches_in(with_map(tidal(), read_tiled_map(path))), switches_in(tidal()));
        QVERIFY(export_map(tidal(), pond, path));
        write_text(path, QString::fromStdString(read_text(path)).replace("Low tide", "Ebb").toStdString());
        QVERIFY(!export_map(tidal(), pond, path));
        QVERIFY(export_map(with_map(tidal(), read_tiled_map(path)), pond, path));
        QVERIFY(read_text(path).find("Ebb") != std::string::npos);
    }
};

CREEL_SUITE(ActingMapTest);

} // namespace creel::test

#include "acting_map_test.moc"
