#include "content/check/structure.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class MapChecksTest : public QObject {
    Q_OBJECT

    static Findings findings_of(const Snapshot& content) {
        Report report;
        check_structure(content, report);
        return report.take();
    }

    /// `code field @x,y` for each finding, and then `fixed` if the first one's quick fix leaves none.
    static QString found_in(const Files& files) {
        const auto content = content_of(files);
        const auto findings = findings_of(content);
        QStringList parts;
        for (const auto& finding : findings) {
            parts << QString::fromStdString(std::string(finding.code))
                  << QString::fromStdString(finding.field.text());
            if (const auto cell = finding.cell) {
                parts << QString("@%1,%2").arg(cell->x).arg(cell->y);
            }
        }
        if (!findings.empty() && findings_of(fixed(content, findings)).empty()) {
            parts << "fixed";
        }
        return parts.join(' ');
    }

    static QString map_with(const Path& field, std::string_view value) {
        return found_in(with_field(mill_pond(), "spots/mill_pond", field, value));
    }

private Q_SLOTS:
    void the_fixture_is_clean() { QCOMPARE(found_in(mill_pond()), ""); }

    void a_ragged_row_is_found_at_its_cell() {
        QCOMPARE(map_with({"map", "rows", 4U}, R"("ooooo")"), "bad-map map.rows[4] @5,4 fixed");
        QCOMPARE(map_with({"map", "rows", 0U}, R"("wwwdwwwww")"), "bad-map map.rows[0] @7,0 fixed");
    }

    void a_character_without_a_tile_is_found_at_its_cell() {
        QCOMPARE(map_with({"map", "rows", 4U}, R"("ooooqoo")"), "bad-map map.rows[4] @4,4");
        QCOMPARE(map_with({"map", "legend", "s"}, R"("shalows")"),
                 "missing-reference map.legend.s @2,5 fixed");
        QCOMPARE(map_with({"map", "legend", "zz"}, R"("den")"), "bad-map map.legend.zz fixed");
    }

    void a_cell_is_a_character_not_a_byte() {
        const auto files =
            with_field(mill_pond(), "spots/mill_pond", {"map", "legend", "≈"}, R"("open_water")");
        QCOMPARE(found_in(with_field(files, "spots/mill_pond", {"map", "rows", 4U}, R"("oo≈≈≈oo")")), "");
    }

    void a_marker_must_be_on_the_map_and_some_in_the_water() {
        QCOMPARE(map_with({"map", "start"}, "[2, 1]"), "bad-map map.start @2,1 fixed");
        QCOMPARE(map_with({"map", "block_points", 1U}, "[5, 1]"), "bad-map map.block_points[1] @5,1 fixed");
        QCOMPARE(map_with({"map", "angler"}, "[7, 0]"), "bad-map map.angler @7,0 fixed");
        QCOMPARE(map_with({"map", "centre"}, "[0, -1]"), "bad-map map.centre @0,-1 fixed");
        QCOMPARE(map_with({"map", "angler"}, "[2, 1]"), "");
        QCOMPARE(map_with({"map", "start"}, "[2]"), "bad-value map.start");
    }

    void a_map_has_cells_and_not_too_many() {
        QCOMPARE(map_with({"map", "rows"}, "[]"), "bad-map map.rows");
        QCOMPARE(map_with({"map", "rows", 0U}, '"' + std::string(257, 'o') + '"'), "limit map.rows");
        QCOMPARE(found_in(wide_pond(256)), "");
    }

    void tile_fights_and_bosses_need_a_map() {
        for (const auto* none : {"null", "{}"}) {
            const auto bare = mill_pond({{"spots/mill_pond.json", R"({"hooking": "bait"})"}});
            QCOMPARE(found_in(with_field(bare, "spots/mill_pond", {"map"}, none)), "bad-map map fixed");
        }
        QCOMPARE(found_in(mill_pond({{"spots/mill_pond.json", R"({"hooking": "bait", "landing": "tile"})"}})),
                 "bad-map map fixed");
        QCOMPARE(found_in(mill_pond({{"spots/mill_pond.json", R"({"hooking": "bait"})"}})),
                 "bad-map map fixed");
    }

    void a_boss_needs_a_special_bait_of_its_own() {
        QCOMPARE(found_in(with_field(mill_pond(), "bosses/old_whiskers", {"bait"}, R"("worm")")),
                 "boss-bait bait fixed");
        QCOMPARE(found_in(mill_pond({{"bosses/twin.json",
                                      R"({"fish": "chub", "spot": "mill_pond", "bait": "stink_dough"})"}})),
                 "boss-bait bait");
    }

    void a_loadout_has_one_piece_in_a_slot() {
        QCOMPARE(found_in(with_field(mill_pond(), "gear/stakes", {"slot"}, R"("rod")")),
                 "slot-taken loadout[1] fixed");
    }
};

CREEL_SUITE(MapChecksTest);

} // namespace creel::test

#include "map_checks_test.moc"
