#include "runtime/pipeline/check.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace creel::test {

class SpotChecksTest : public QObject {
    Q_OBJECT

    static Files with_pike(const std::string& fields) { return pond({{"fish/pike.json", fields}}); }
    static Files with_spot(const std::string& fields, const Files& fish = {}) {
        auto files = pond(fish);
        files["spots/pond.json"] = R"({"hooking": "dive", "fish": ["bass", "pike"], )" + fields + "}";
        return files;
    }

    /// A fish that is taken off its only spot is unused, which is beside the point here.
    static Findings findings_of(const Snapshot& content) {
        auto findings = check_content(content);
        std::erase_if(findings, [](const Finding& finding) { return finding.code == "unused"; });
        return findings;
    }

    /// The one finding's code and message, once its quick fix has been seen to clear it.
    static QString only_finding(const Files& files) {
        const auto content = content_of(files);
        const auto findings = findings_of(content);
        if (findings.size() != 1) {
            return summary(findings).join('\n');
        }
        const auto left =
            findings[0].fix ? summary(findings_of(fixed(content, findings))).join('\n') : "(no fix) ";
        return left +
               QString::fromStdString(std::string(findings[0].code) + ": " + findings[0].message.text())
                   .section(". ", 0, 0);
    }

private Q_SLOTS:
    void bands_that_touch_leave_no_gap() {
        QCOMPARE(only_finding(with_pike(R"({"depth_ft": [100, 150]})")), "");
    }

    void a_gap_is_named_by_its_ends() {
        QCOMPARE(only_finding(with_pike(R"({"depth_ft": [100.5, 150]})")),
                 "depth-gap: No fish can spawn between 100 and 100.5 ft");
        QCOMPARE(only_finding(with_pike(R"({"depth_ft": [60, 120]})")),
                 "depth-gap: No fish can spawn between 120 and 150 ft");
        QCOMPARE(only_finding(pond({{"fish/bass.json", R"({"depth_ft": [5, 100]})"}})),
                 "depth-gap: No fish can spawn between 0 and 5 ft");
        QCOMPARE(only_finding(pond({{"spots/pond.json", R"({"hooking": "dive", "depth_ft": 150})"}})),
                 "(no fix) depth-gap: No fish can spawn between 0 and 150 ft");
    }

    void a_gap_may_open_at_one_time_of_day() {
        QCOMPARE(only_finding(with_pike(R"({"time": "night"})")),
                 "depth-gap: By day, no fish can spawn between 100 and 150 ft");
        QCOMPARE(only_finding(with_pike(R"({"time": "day"})")),
                 "depth-gap: At night, no fish can spawn between 100 and 150 ft");
    }

    void water_below_the_hooks_reach_has_no_gaps() {
        QCOMPARE(
            only_finding(with_spot(R"("depth_ft": 500)", {{"fish/pike.json", R"({"depth_ft": [0, 180]})"}})),
            "");
    }

    void a_fish_that_cannot_be_had_never_bites() {
        const auto with_bass = [](const std::string& fields, const std::string& depth) {
            return only_finding(
                with_spot(R"("depth_ft": )" + depth, {{"fish/bass.json", fields}, {"fish/pike.json", "{}"}}));
        };
        QCOMPARE(with_bass(R"({"rarity": 0})", "150"),
                 "never-bites: Bass never bites, since its rarity is 0");
        QCOMPARE(with_bass(R"({"depth_ft": [151, 200]})", "150"),
                 "never-bites: Bass never bites: it lives from 151 ft down, and the water is 150 ft deep");
        QCOMPARE(
            with_bass(R"({"depth_ft": [185, 200]})", "300"),
            "never-bites: Bass never bites: it lives from 185 ft down, and the hook turns back by 180 ft");
        QCOMPARE(with_bass(R"({"depth_ft": [150, 200]})", "150"), "");
        QCOMPARE(with_bass(R"({"depth_ft": [180.5, 200]})", "300"), "");
    }

    void shallow_water_cannot_pay_the_top_bonus() {
        QCOMPARE(only_finding(with_spot(R"("depth_ft": 149)")),
                 "bonus-cap-unreachable: At 149 ft deep, the depth bonus stops at ×1.49");
        QCOMPARE(only_finding(with_spot(R"("depth_ft": 150, "rules": {"dive": {"descend_ms": 4000}})")),
                 "bonus-cap-unreachable: The hook turns back by 120 ft, so the depth bonus stops at ×1.2");
        QCOMPARE(only_finding(with_spot(R"("depth_ft": 100, "rules": {"dive": {"bonus_depth_ft": 90}})")),
                 "(no fix) bonus-cap-unreachable: At 100 ft deep, the depth bonus stops at ×1.111");
        QCOMPARE(only_finding(with_spot(R"("depth_ft": 75, "rules": {"dive": {"bonus_depth_ft": 50}})")), "");
    }

    void an_error_is_reported_without_its_effects() {
        QCOMPARE(summary(check_content(content_of(with_pike(R"({"rarity": 0, "depth_ft": [9, 1]})")))),
                 QStringList{"bad-value fish/pike.json:1 depth_ft"});
    }
};

CREEL_SUITE(SpotChecksTest);

} // namespace creel::test

#include "spot_checks_test.moc"
