#include "content/check/structure.h"
#include "content/model/edit/grid_shapes.h"
#include "content/model/edit/map_edits.h"
#include "content/model/edit/recipes.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class MapEditsTest : public QObject {
    Q_OBJECT

    static RecordKey spot() { return key_of("spots/mill_pond"); }
    static Grid grid_of(const Snapshot& content) { return Grid(*own_map(*content.find(spot()))); }

    /// Each tile's initial, row by row.
    static QString picture(const Grid& grid) {
        QStringList rows(grid.height());
        for (std::size_t index = 0; index < grid.symbols().size(); ++index) {
            rows[grid.cell_at(index).y] += QChar(grid.tile(grid.cell_at(index)).at(0));
        }
        return rows.join('/');
    }

    static Value written(const Snapshot& content, const std::string& record, const Path& field) {
        const auto* value = value_at(content.find(key_of(record))->written(), field);
        return value != nullptr ? *value : Value();
    }

    static QStringList faults(const Snapshot& content) {
        Report report;
        check_structure(content, report);
        return summary(report.take());
    }

private Q_SLOTS:
    void a_line_joins_its_ends_without_diagonal_steps() {
        for (const auto to : {Cell{0, 0}, Cell{5, 2}, Cell{-3, 7}, Cell{-4, -4}, Cell{0, -3}}) {
            const auto cells = line_between({}, to);
            QVERIFY(cells.front() == Cell{} && cells.back() == to);
            QCOMPARE(std::ssize(cells), std::abs(to.x) + std::abs(to.y) + 1);
            for (std::size_t index = 1; index < cells.size(); ++index) {
                const auto step = cells[index] - cells[index - 1];
                QCOMPARE(std::abs(step.x) + std::abs(step.y), 1);
            }
        }
    }

    void a_region_stops_at_other_tiles() {
        const auto grid = grid_of(content_of(mill_pond()));
        QCOMPARE(region_around(grid, {0, 0}).size(), 5U);
        QCOMPARE(region_around(grid, {3, 3}).size(), 21U);
        QVERIFY(region_around(grid, {9, 9}).empty());
    }

    void a_stamp_is_cut_flipped_turned_and_repeated() {
        const auto stamp = cut_out(grid_of(content_of(mill_pond())), {3, 1}, {2, -5});
        QCOMPARE(picture(stamp), "wd/rr");
        QCOMPARE(picture(mirrored(stamp, true)), "dw/rr");
        QCOMPARE(picture(mirrored(stamp, false)), "rr/wd");
        QCOMPARE(picture(turned(stamp)), "rw/rd");
        auto grid = Grid().resized(5, 2, {}, "open_water");
        stamp_at(grid, stamp, {0, 1});
        QCOMPARE(picture(grid), "doooo/roooo");
        pave(grid, stamp, rectangle_between({2, 0}, {4, 0}), {2, 0});
        QCOMPARE(picture(grid), "dowdw/roooo");
    }

    void the_legend_follows_the_paint_and_keeps_what_it_had() {
        auto files = with_field(mill_pond({{"tiles/deep.json", "{}"}}), "spots/mill_pond",
                                {"map", "legend", "q"}, R"("rock")");
        auto content = content_of(with_field(files, "spots/mill_pond", {"map", "note"}, "1"));
        auto grid = grid_of(content);
        grid.paint({3, 0}, "deep");
        content = content.with(repaint_map(content, spot(), grid, {}));
        QCOMPARE(grid_of(content).tile({3, 0}), "deep");
        QCOMPARE(written(content, "spots/mill_pond", {"map", "legend", "d"}), Value());
        QCOMPARE(written(content, "spots/mill_pond", {"map", "legend", "q"}), Value("rock"));
        QCOMPARE(written(content, "spots/mill_pond", {"map", "note"}), Value(1));
    }

    void resizing_moves_the_markers_with_their_cells() {
        auto content = content_of(mill_pond());
        content = content.with(resize_map(content, spot(), {4, 3, {1, 0}, "shallows"}));
        QCOMPARE(picture(grid_of(content)), "swww/swrr/swoo");
        QCOMPARE(written(content, "spots/mill_pond", {"map", "block_points"}),
                 json("[[1, 1], [3, 1], [3, 2]]"));
        QCOMPARE(written(content, "spots/mill_pond", {"map", "start"}), json("[3, 2]"));
    }

    void resizing_keeps_a_marker_that_was_rejected() {
        auto content =
            content_of(with_field(mill_pond(), "spots/mill_pond", {"map", "block_points", 1U}, R"("left")"));
        content = content.with(resize_map(content, spot(), {8, 6, {1, 0}, "rock"}));
        QCOMPARE(written(content, "spots/mill_pond", {"map", "block_points"}),
                 json(R"([[1, 1], "left", [4, 2]])"));
    }

    void a_rename_reaches_legends_keys_phases_and_tactics() {
        auto files = with_field(mill_pond(), "gear/ash_rod", {"effects", "attracts"}, R"({"chub": 2})");
        auto content =
            content_of(with_field(files, "bosses/old_whiskers", {"tactics"}, R"(["gear:stakes"])"));
        for (const auto& [record, id] :
             {std::pair{"tiles/shallows", "ford"}, {"fish/chub", "dace"}, {"gear/stakes", "net"}}) {
            content = content.with(rename_record(content, key_of(record), id).value());
        }
        QCOMPARE(faults(content), QStringList());
        QCOMPARE(grid_of(content).tile({3, 5}), "ford");
        QCOMPARE(written(content, "bosses/old_whiskers", {"phases", 0U, "tires_on"}), json(R"(["ford"])"));
        QCOMPARE(written(content, "bosses/old_whiskers", {"tactics"}), json(R"(["gear:net"])"));
        QCOMPARE(written(content, "gear/ash_rod", {"effects", "attracts"}), json(R"({"dace": 2})"));
    }

    void a_new_spot_and_a_new_boss_are_whole_even_in_an_empty_project() {
        Snapshot content;
        QVERIFY(!add_boss(content, key_of("bosses/king"), "King", nullptr));
        content = content.with(add_river_spot(content, spot(), "Pool").value());
        QCOMPARE(grid_of(content).tile({4, 2}), "open_water");
        content = content.with(add_boss(content, key_of("bosses/king"), "King", nullptr).value());
        QCOMPARE(faults(content), QStringList());
        content = content.with(add_map(content, key_of("bosses/king")));
        QCOMPARE(written(content, "bosses/king", {"map"}), written(content, "spots/mill_pond", {"map"}));
    }
};

CREEL_SUITE(MapEditsTest);

} // namespace creel::test

#include "map_edits_test.moc"
