#include "content/model/json/json_writer.h"
#include "content/model/rules_needed.h"
#include "content/pack/pack.h"
#include "runtime/pipeline/check.h"
#include "tests/support/acting_puzzles.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class SwitchChecksTest : public QObject {
    Q_OBJECT

    /// `code file field` of each finding, once its quick fix is seen to mend them all.
    static QString found_in(const Files& files) {
        const auto content = content_of(files);
        const auto findings = check_quickly(content);
        QStringList parts;
        for (const auto& finding : findings) {
            if (finding.severity != Severity::note && finding.code.name != "unused") {
                parts << QString::fromStdString(std::string(finding.code.name) + ' ' + finding.record.file() +
                                                ' ' + finding.field.text());
            }
        }
        if (!parts.empty() && findings.front().fix &&
            std::ranges::count(check_quickly(fixed(content, findings)), findings.front().code,
                               &Finding::code) > 0) {
            parts << "not mended";
        }
        return parts.join(", ");
    }
    static Files pond_with(std::string_view map, std::string_view fish = "[]") {
        return with_field(
            with_field(mill_pond({{"tiles/lever.json", "{}"}}), "spots/mill_pond", {"map", "switches"}, map),
            "fish/old_whiskers", {"tile", "switches"}, fish);
    }

private Q_SLOTS:
    void the_puzzles_that_act_are_proved() {
        for (const auto& files : {stun_puzzle(), tide_puzzle(), gate_puzzle(), weed_puzzle()}) {
            QCOMPARE(found_in(files), "");
            QVERIFY(!any_blocks(check_content(content_of(files))));
        }
    }

    void a_switch_that_can_never_turn_on_is_found() {
        for (const auto* never :
             {R"([{"id": "a"}])", R"([{"id": "a", "on": {"event": "beat", "count": 60}}])",
              R"([{"id": "a", "on": {"event": "tile", "tile": "lever"}, "swaps": {"den": "lever"}}])",
              R"([{"id": "a", "on": {"event": "tile", "tile": "rock"}}])"}) {
            QCOMPARE(found_in(pond_with(never)), "switch-never-on spots/mill_pond.json map.switches[0]");
        }
        QCOMPARE(found_in(with_field(pond_with("[]", R"([{"id": "a", "on": {"event": "yank"}}])"),
                                     "bosses/old_whiskers", {"loadout"}, R"(["stakes"])")),
                 "switch-never-on fish/old_whiskers.json tile.switches[0]");
        QCOMPARE(found_in(pond_with(R"([{"id": "a", "on": {"event": "tile", "tile": "lever"}}])",
                                    R"([{"id": "b", "on": {"event": "ram"}, "swaps": {"snag": "lever"}}])")),
                 "");
    }

    void a_tile_that_a_bosss_map_never_shows_is_found() {
        const auto seeking =
            with_field(pond_with("[]"), "fish/old_whiskers", {"tile", "seeks"}, R"("lever")");
        QCOMPARE(found_in(seeking), "tile-not-on-map fish/old_whiskers.json tile.seeks");
        QCOMPARE(found_in(with_field(seeking, "tiles/weeds", {"becomes"}, R"("lever")")), "");
        QCOMPARE(found_in(with_field(pond_with("[]"), "bosses/old_whiskers",
                                     {"phases", std::size_t{0}, "tires_on"}, R"(["lever"])")),
                 "tile-not-on-map bosses/old_whiskers.json phases[0].tires_on[0]");
        QCOMPARE(found_in(pond_with(R"([{"id": "a", "starts_on": true, "swaps": {"lever": "den"}}])")),
                 "tile-not-on-map spots/mill_pond.json map.switches[0].swaps.lever");
    }

    void two_switches_of_a_fight_cannot_share_an_id() {
        const auto* one = R"([{"id": "a", "starts_on": true}])";
        QCOMPARE(found_in(pond_with(R"([{"id": "a", "starts_on": true}, {"id": "a", "starts_on": true}])")),
                 "duplicate-switch spots/mill_pond.json map.switches[1].id");
        QCOMPARE(found_in(pond_with(one, one)), "duplicate-switch bosses/old_whiskers.json fish");
        QCOMPARE(found_in(with_field(pond_with(one), "fish/chub", {"tile", "switches"}, one)),
                 "duplicate-switch spots/mill_pond.json map.switches[0].id");
    }

    void what_cannot_be_played_is_an_error() {
        QCOMPARE(found_in(pond_with(R"([{"id": "a", "on": {"event": "tile"}}])")),
                 "bad-value spots/mill_pond.json map.switches[0].on");
        QCOMPARE(found_in(with_field(mill_pond(), "bosses/old_whiskers", {"tactics"}, R"(["switch:tide"])")),
                 "missing-reference bosses/old_whiskers.json tactics[0]");
        QVERIFY(found_in(pond_with(R"([{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}, {"id": "e"}])"))
                    .startsWith("limit spots/mill_pond.json map.switches[4]"));

        auto chain = with_field(mill_pond(), "tiles/weeds", {"becomes"}, R"("t0")");
        for (int link = 0; link < 250; ++link) {
            chain["tiles/t" + std::to_string(link) + ".json"] =
                write_json(Value::Object{{"becomes", "t" + std::to_string((link + 1) % 250)}});
        }
        QVERIFY(found_in(chain).contains("limit spots/mill_pond.json map"));
    }

    void content_carries_the_lowest_rules_version_that_it_needs() {
        QCOMPARE(rules_needed(content_of(mill_pond())), 1);
        QCOMPARE(rules_needed(content_of(with_field(mill_pond(), "fish/chub", {"tile", "speed"}, "1"))), 1);
        for (const auto& files :
             {stun_puzzle(), tide_puzzle(), weed_puzzle(),
              with_field(mill_pond(), "tiles/weeds", {"flow"}, R"("east")"),
              with_field(mill_pond(), "bosses/old_whiskers", {"phases", std::size_t{0}, "drain"}, "1"),
              with_field(mill_pond(), "bosses/old_whiskers", {"tactics"}, R"(["tile:snag"])")}) {
            const auto pack = write_pack(content_of(files), "").value();
            QCOMPARE(pack.manifest.rules_version, 2);
            QVERIFY(load_pack(ByteSource::of(pack.bytes), 2, ""));
            const auto refusal =
                load_pack(ByteSource::of(pack.bytes), 1, "").error().findings.at(0).message.text();
            QVERIFY2(refusal.find("rules version 2") != std::string::npos, refusal.c_str());
        }
    }

    void a_field_that_an_old_pack_had_as_its_own_still_does_nothing() {
        const auto content =
            under_rules(content_of(with_field(mill_pond(), "tiles/weeds", {"flow"}, "3")), 1);
        QVERIFY(content.edit_towards(content_of(mill_pond())).empty());
    }
};

CREEL_SUITE(SwitchChecksTest);

} // namespace creel::test

#include "switch_checks_test.moc"
