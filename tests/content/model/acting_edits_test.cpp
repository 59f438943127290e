#include "content/model/edit/acting_edits.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/tile.h"
#include "content/model/switch_words.h"
#include "content/model/values/grid.h"
#include "tests/support/acting_puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class ActingEditsTest : public QObject {
    Q_OBJECT

    QString tiles_on(const Snapshot& content, const std::vector<Cell>& cells) const {
        const Grid grid(*own_map(*content.find(pike_)));
        QStringList tiles;
        for (const auto cell : cells) {
            tiles << QString::fromStdString(std::string(grid.tile(cell)));
        }
        return tiles.join(' ');
    }

    RecordKey pike_ = key_of("bosses/pike");

private Q_SLOTS:
    void flow_follows_the_way_and_reuses_its_tiles() {
        const auto before = content_of(tide_puzzle());
        // It goes over flats, turns at a rock, and is painted twice.
        const std::vector<Cell> way{{1, 2}, {2, 2}, {3, 2}, {3, 1}, {3, 0}};
        const auto edit = paint_flow(before, pike_, way);
        const auto after = before.with(edit);
        QCOMPARE(tiles_on(after, way), "water_east flats_east flats_north rock water_north");
        QCOMPARE(after.find(key_of("tiles/flats_north"))->as<Tile>().flow, Flow::north);
        QVERIFY(paint_flow(after, pike_, way).empty());
        QVERIFY(after.with(edit.reversed()).edit_towards(before).empty());

        const std::vector<Cell> other{{0, 4}, {1, 4}};
        const auto reusing = paint_flow(after, pike_, other);
        QCOMPARE(reusing.changes.size(), 1U);
        QCOMPARE(tiles_on(after.with(reusing), other), "water_east water_east");
        QCOMPARE(tiles_on(after.with(paint_flow(after, pike_, std::span(way).first(1))), {way.front()}),
                 "water");
    }

    void a_tile_of_that_id_which_plays_otherwise_is_left_alone() {
        auto files = tide_puzzle();
        files["tiles/water_east.json"] = R"({"flow": "east", "drain": 9})";
        const auto content = content_of(files);
        const std::vector<Cell> way{{0, 0}, {1, 0}};
        QCOMPARE(tiles_on(content.with(paint_flow(content, pike_, way)), way), "water_east_2 water_east_2");
    }

    void each_ready_switch_comes_with_its_tiles_and_reads_as_a_sentence() {
        auto files = stun_puzzle();
        for (const auto* tile : {"tiles/mud.json", "tiles/gate.json", "tiles/lever.json"}) {
            files.erase(tile);
        }
        auto content = content_of(files);
        for (const auto ready : all_ready_switches) {
            content = content.with(add_switch(content, pike_, ready));
        }
        QStringList sentences;
        for (const auto& own : own_map(*content.find(pike_))->switches) {
            sentences << QString::fromStdString(own.id + ": " + switch_words(content, own).text());
        }
        // The fish has a stun already.
        QCOMPARE(
            sentences,
            (QStringList{
                "tide: After 3 beats, Shallows becomes Mud. After 2 beats, that ends.",
                "gate: After one beat on Lever, Gate becomes Water.",
                "stun_2: After one ram, the fish cannot swim and its “Own drain” is 3. After 2 beats, that ends.",
                "rage: After one yank, the fish dashes two cells a beat. After 2 beats, that ends."}));
        QVERIFY(!content.find(key_of("tiles/mud"))->as<Tile>().passable &&
                content.find(pike_)->flaws().empty());
    }
};

CREEL_SUITE(ActingEditsTest);

} // namespace creel::test

#include "acting_edits_test.moc"
