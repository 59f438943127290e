#include "content/model/edit/record_edits.h"
#include "content/model/kinds/boss.h"
#include "content/model/references.h"
#include "content/model/texts.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/pipeline/check.h"
#include "runtime/pipeline/report/diff.h"
#include "runtime/pipeline/report/guide.h"
#include "runtime/pipeline/report/leaves.h"
#include "tests/support/acting_puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class SwitchReportsTest : public QObject {
    Q_OBJECT

    /// Names `tiles/mud` in every new way.
    static Snapshot muddy() {
        auto files = with_field(tide_puzzle(), "tiles/weeds", {"becomes"}, R"("mud")");
        files = with_field(files, "bosses/pike", {"tactics"}, R"(["tile:mud", "block"])");
        return content_of(with_field(
            files, "fish/pike", {"tile", "switches"},
            R"([{"id": "mired", "on": {"event": "tile", "tile": "mud"}, "swaps": {"mud": "den"}, "temper": {"seeks": "mud", "tires_on": ["mud"]}}])"));
    }

    static QStringList uses(const Snapshot& content, const std::string& tile) {
        QStringList places;
        for (const auto& [record, path] : uses_of(content, key_of(tile))) {
            places << QString::fromStdString(record->key().text() + ' ' + path.text());
        }
        places.sort();
        return places;
    }

    static QStringList changes(const Diff& diff) {
        QStringList lines;
        for (const auto& field : diff.records.front().fields) {
            lines << QString::fromStdString(field.label + ' ' + plain_text(field.before) + '>' +
                                            plain_text(field.after));
        }
        return lines;
    }

    static QString page(const Files& files, const std::string& name) {
        Prover prover;
        return QString::fromStdString(guide_pages(content_of(files), prover).at(name));
    }

private Q_SLOTS:
    void renaming_and_deleting_a_tile_reach_every_use() {
        const auto content = muddy();
        QStringList expected{"bosses/pike map.switches[0].swaps.flats",
                             "bosses/pike tactics[0]",
                             "fish/pike tile.switches[0].on.tile",
                             "fish/pike tile.switches[0].swaps.mud",
                             "fish/pike tile.switches[0].temper.seeks",
                             "fish/pike tile.switches[0].temper.tires_on[0]",
                             "spots/pool map.legend.m",
                             "tiles/weeds becomes"};
        QCOMPARE(uses(content, "tiles/mud"), expected);
        const auto renamed = content.with(rename_record(content, key_of("tiles/mud"), "ooze").value());
        QCOMPARE(uses(renamed, "tiles/ooze"), expected.replaceInStrings("mud", "ooze"));
        QCOMPARE(uses(renamed, "tiles/mud"), QStringList());
        const auto deleted = content.with(delete_records(content, std::array{key_of("tiles/mud")}).value());
        QCOMPARE(uses(deleted, "tiles/mud"), QStringList());
        QCOMPARE(deleted.find(key_of("bosses/pike"))->as<Boss>().tactics, std::vector<std::string>{"block"});
        QVERIFY(
            summary(check_quickly(deleted)).filter("bad-value").join(' ').contains("tile.switches[0].on"));
    }

    void a_renamed_tile_moves_no_proof() {
        const auto content = content_of(weed_puzzle());
        const auto renamed = content.with(rename_record(content, key_of("tiles/soft_weed"), "cress").value());
        Prover prover;
        QVERIFY(Diff::of(content, renamed, prover).value_or(Diff{.proofs = {{}}}).proofs.empty());
    }

    void a_diff_names_a_switch_by_its_id_and_tells_the_proofs() {
        const auto after = with_field(
            tide_puzzle(), "bosses/pike", {"map", "switches"},
            R"([{"id": "rage", "on": {"event": "yank", "count": 99}}, {"id": "tide", "name": "Low tide",
                 "on": {"event": "beat", "count": 4}, "off": {"event": "beat"}, "swaps": {"flats": "mud"}}])");
        Prover prover;
        const auto diff = Diff::of(content_of(tide_puzzle()), content_of(after), prover).value_or(Diff());
        QCOMPARE(changes(diff),
                 (QStringList{"map.switches tide>rage, tide", "map.switches[rage].on.event >yank",
                              "map.switches[rage].on.count >99", "map.switches[tide].off.count 2>1"}));
        QVERIFY(!diff.proofs.empty());
    }

    void the_words_of_a_switch_prove_nothing_again() {
        const auto after =
            with_field(stun_puzzle(), "fish/pike", {"tile", "switches", std::size_t{0}, "text"}, R"("Ouch")");
        Prover prover;
        const auto diff = Diff::of(content_of(stun_puzzle()), content_of(after), prover).value_or(Diff());
        QCOMPARE(changes(diff), QStringList{"tile.switches[stun].text >Ouch"});
        QCOMPARE(prover.answers_worked_out(), 0U);
    }

    void the_guide_tells_switches_flow_and_wear() {
        QVERIFY(
            page(stun_puzzle(), "bosses-pike.html")
                .contains(
                    "After one ram, the fish cannot swim and its “Own drain” is 1. After 2 beats, that ends."));
        QVERIFY(
            page(gate_puzzle(), "bosses-pike.html").contains("After one beat on Lever, Gate becomes Water."));
        const auto weedy =
            page(with_field(weed_puzzle(), "tiles/snag", {"flow"}, R"("west")"), "bosses-pike.html");
        QVERIFY(weedy.contains("It becomes Shallows once a beat has ended on it."));
        QVERIFY(weedy.contains("It carries the fish one cell West") && weedy.contains("\nt.←....\n"));
    }

    void a_locale_translates_phases_and_switches() {
        auto files = with_field(gate_puzzle(), "bosses/pike", {"phases"},
                                R"([{"at_stamina": 3, "name": "Rage", "text": "It boils"}])");
        files["locales/de.json"] = R"({"texts": {"bosses/pike.map.switches[0].name": "Schleuse",
            "bosses/pike.phases[0].name": "Wut", "bosses/pike.phases[0].text": "Er kocht"}})";
        const auto content = content_of(files);
        QCOMPARE(summary(check_quickly(content)), QStringList());
        const auto boss = in_locale(content, locale_for(content, "de")).find(key_of("bosses/pike"));
        const auto shown = boss->decoded();
        QCOMPARE(own_map(*boss)->switches.front().shown_name(), "Schleuse");
        QCOMPARE(*value_at(shown, {"phases", std::size_t{0}, "name"}), Value("Wut"));
        QCOMPARE(*value_at(shown, {"phases", std::size_t{0}, "text"}), Value("Er kocht"));
    }
};

CREEL_SUITE(SwitchReportsTest);

} // namespace creel::test

#include "switch_reports_test.moc"
