#include "content/check/structure.h"
#include "content/model/edit/record_edits.h"
#include "content/model/kinds/fish.h"
#include "tests/support/lake.h"
#include "tests/support/suite.h"

namespace creel::test {

class TableChecksTest : public QObject {
    Q_OBJECT

    static Findings findings_of(const Snapshot& content) {
        Report report;
        check_structure(content, report);
        return report.take();
    }

    /// The field of each finding, and then `fixed` if the first one's quick fix leaves none.
    static QString found(const std::string& record, const Path& field, std::string_view value) {
        const auto content = content_of(with_field(lake(), record, field, value));
        const auto findings = findings_of(content);
        QStringList parts;
        for (const auto& finding : findings) {
            parts << QString::fromStdString((finding.blocks() ? "" : "only a warning: ") +
                                            finding.field.text());
        }
        if (!findings.empty() && findings_of(fixed(content, findings)).empty()) {
            parts << "fixed";
        }
        return parts.join(' ');
    }

    static QString checks(std::string_view rows) {
        return found("project", {"rules", "dice", "checks"}, rows).remove("rules.dice.checks");
    }

private Q_SLOTS:
    void dice_are_read_as_people_write_them() {
        for (const auto& [text, meant] : {std::pair{"4d12+9", "4d12+9"},
                                          {" 2D6 - 1 ", "2d6-1"},
                                          {"d20", "1d20"},
                                          {"1d4+0", "1d4"},
                                          {"7", "7"}}) {
            QCOMPARE(to_string(parse_dice(text).value()), meant);
        }
    }

    void bad_dice_are_findings_that_name_the_field() {
        for (const auto* dice : {R"("0d6")", R"("2d")", R"("9999d9999")", R"("1d0")", R"("")", R"("1d6+")",
                                 R"("1d6x")", R"("-1d6")", R"("1d6+99999999999")", "2.5", "[]"}) {
            QCOMPARE(found("fish/fry", {"duel", "damage"}, dice), "duel.damage fixed");
        }
    }

    void thresholds_may_neither_overlap_nor_leave_a_gap() {
        QCOMPARE(checks(R"([{"to": 9}, {"from": 10, "to": 10}, {"from": 11}])"), "");
        QCOMPARE(checks(R"([{"to": 9}, {"from": 9}])"), "[1].from fixed");
        QCOMPARE(checks(R"([{"to": 9}, {"from": 11}])"), "[1].from fixed");
        QCOMPARE(checks(R"([{"to": 9}, {}])"), "[1].from fixed");
        QCOMPARE(checks(R"([{}, {"from": 11}])"), "[0].to fixed");
        QCOMPARE(checks(R"([{"from": 1}])"), "[0].from fixed");
        QCOMPARE(checks(R"([{"to": 20}])"), "[0].to fixed");
        QCOMPARE(checks(R"([{"to": 9}, {"from": 10, "to": 5}, {"from": 6}])"), "[1].to");
        QCOMPARE(checks(R"([{"to": "nine"}, {"from": 11}])"), "[0].to");
    }

    void an_empty_table_is_a_finding_where_it_is_set() {
        for (const auto* table : {"checks", "sizes", "grades"}) {
            QCOMPARE(found("spots/lake", {"rules", "dice", table}, "[]"),
                     QString("rules.dice.%1 fixed").arg(table));
        }
        QCOMPARE(found("project", {"rules", "duel", "levels"}, "[]"), "rules.duel.levels fixed");
        QCOMPARE(found("bait_tables/bank", {"entries"}, "[]"), "entries");
        QCOMPARE(found("bait_tables/bank", {"entries", 0U, "weight"}, "0"), "entries fixed");
    }

    void every_size_that_bites_has_a_price_for_every_grade() {
        QCOMPARE(found("project", {"rules", "dice", "grades"}, R"([{"id": "plain"}])"), "rules.dice.grades");
        QCOMPARE(found("project", {"rules", "dice", "sizes"},
                       R"([{"id": "any", "ranks": [1, 20], "prices": {"common": 1}}])"),
                 "rules.dice.sizes[0].prices");
        QCOMPARE(found("project", {"rules", "dice", "grades"},
                       R"([{"id": "rare", "to": 5}, {"id": "rare", "from": 6}])"),
                 "rules.dice.grades[1].id");
    }

    void levels_take_more_and_more_xp() {
        QCOMPARE(found("project", {"rules", "duel", "levels"}, R"([{}, {"xp": 5}, {"xp": 5}])"),
                 "rules.duel.levels[2].xp");
    }

    void a_scaled_effect_has_three_known_parts() {
        const auto effect = [](std::string_view value) {
            return found("gear/rod", {"effects", "ac"}, value);
        };
        QCOMPARE(effect(R"({"base": 1, "per_level": 0.1, "per_luck": -0.5})"), "");
        for (const auto* wrong :
             {"1.5", R"({"per_lvl": 1})", R"({"per_luck": "x"})", R"({"per_level": 1000})"}) {
            QCOMPARE(effect(wrong), "effects.ac fixed");
        }
    }

    void a_rename_reaches_tables_drops_and_conditions() {
        auto files = with_field(lake(), "spots/lake", {"drops"}, R"([{"gear": "rod"}])");
        auto content = content_of(with_field(files, "fish/fry", {"duel", "inflicts"}, R"("hooked")"));
        for (const auto* record : {"baits/grub", "gear/rod", "conditions/hooked"}) {
            content = content.with(rename_record(content, key_of(record), "other").value());
        }
        QCOMPARE(summary(findings_of(content)), QStringList());
        QCOMPARE(content.find(key_of("fish/fry"))->as<Fish>().duel.inflicts, "other");
    }
};

CREEL_SUITE(TableChecksTest);

} // namespace creel::test

#include "table_checks_test.moc"
