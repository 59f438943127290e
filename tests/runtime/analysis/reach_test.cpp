#include "content/check/save_break.h"
#include "runtime/analysis/odds/total_cost.h"
#include "runtime/pipeline/check.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

/// Each finding of a career fires on one change to the valley, and is silent on a near miss.
class ReachTest : public QObject {
    Q_OBJECT

    struct Change {
        std::string record;
        Path field;
        std::string_view value;
    };

    static Files changed(std::initializer_list<Change> changes, Files files = valley()) {
        for (const auto& [record, field, value] : changes) {
            files.emplace(record + ".json", "{}");
            files = with_field(files, record, field, value);
        }
        return files;
    }

    /// `code record` for each error and warning.
    static QString codes(const Findings& findings) {
        QStringList found;
        for (const auto& finding : findings) {
            if (finding.severity != Severity::note) {
                found << QString::fromStdString(std::string(finding.code) + ' ' + finding.record.text());
            }
        }
        return found.join(", ");
    }
    static QString codes(const Files& files) { return codes(check_quickly(content_of(files))); }

    static QString words(const Files& files) {
        return QString::fromStdString(check_content(content_of(files)).at(0).message.text());
    }

    static QString stranded(const Files& files) {
        QStringList keys;
        const auto findings = check_quickly(content_of(files));
        for (const auto& key : findings.at(0).stranded) {
            keys << QString::fromStdString(key.text());
        }
        keys.sort();
        return keys.join(' ');
    }

    static QString breaks(const Files& later, const Files& released = valley()) {
        Report report;
        check_against(content_of(later), content_of(released), report);
        return codes(report.take());
    }

private Q_SLOTS:
    void the_valley_has_no_findings() {
        QCOMPARE(summary(check_content(content_of(valley()))), QStringList());
    }

    void a_rod_that_costs_its_own_bosss_scale_is_one_circle_with_all_that_it_strands() {
        const auto files = changed({{"gear/ash_rod", {"cost", "scales"}, "1"}});
        QCOMPARE(codes(files), "unreachable bosses/old_whiskers");
        QVERIFY2(words(files).contains("circle: Old Whiskers → Ash Rod → scales → Old Whiskers"),
                 qPrintable(words(files)));
        QCOMPARE(stranded(files), "fish/old_whiskers gear/ash_rod places/falls spots/falls");
        QCOMPARE(codes(changed({{"project", {"start", "scales"}, "1"}}, files)), "");
    }

    void a_hidden_place_takes_the_only_source_of_a_needed_item_with_it() {
        const auto apart = changed(
            {{"places/town", {"sells", "gear"}, R"(["ash_rod"])"},
             {"places/yard", {}, R"({"cell": [1, 1], "roads": ["camp"], "gives": {"gear": ["stakes"]}})"}});
        QCOMPARE(codes(apart), "");
        const auto hidden = changed({{"places/yard", {"cell"}, "[1, 0]"}}, apart);
        QCOMPARE(codes(hidden), "unreachable places/yard, place-overlap places/yard");
        QCOMPARE(stranded(hidden),
                 "bosses/old_whiskers fish/old_whiskers gear/stakes places/falls spots/falls");
        const auto content = content_of(hidden);
        QCOMPARE(codes(check_quickly(fixed(content, {check_quickly(content).at(1)}))), "");
    }

    void an_island_is_reported_once_and_a_ring_of_roads_is_no_fault() {
        const auto files = changed({{"places/isle", {}, R"({"cell": [5, 5], "roads": ["reef", "isle"]})"},
                                    {"places/reef", {}, R"({"cell": [6, 5], "roads": ["isle"]})"}});
        QCOMPARE(codes(files), "unreachable places/isle");
        QCOMPARE(stranded(files), "places/reef");
        QCOMPARE(codes(changed({{"places/reef", {"roads"}, R"(["camp", "town"])"}}, files)), "");
    }

    void quests_that_wait_for_each_other_are_one_circle() {
        const auto chain = changed({{"quests/sequel", {"requires", "quests"}, R"(["errand"])"},
                                    {"places/town", {"quests"}, R"(["sequel"])"}});
        QCOMPARE(codes(chain), "");
        const auto circle = changed({{"quests/errand", {"requires", "quests"}, R"(["sequel"])"}}, chain);
        QCOMPARE(codes(circle), "unreachable quests/errand");
        QVERIFY(stranded(circle).contains("quests/sequel") &&
                stranded(circle).contains("bosses/old_whiskers"));
    }

    void each_gate_is_followed() {
        struct Gate {
            std::string record;
            Path field;
            std::string_view open;
            std::string_view shut;
            const char* lost;
        };
        const std::vector<Gate> gates{
            {"gear/cane", {"tier"}, "1", "2", "bosses/old_whiskers"},
            {"gear/cane", {"masters_on"}, R"(["tile"])", R"(["duel"])", "bosses/old_whiskers"},
            {"gear/stakes", {"requires", "tier"}, "1", "2", "bosses/old_whiskers"},
            {"gear/stakes", {"cost", "quest_points"}, "1", "2", "bosses/old_whiskers"},
            {"bait_tables/larder", {"dc"}, "20", "21", "bosses/old_whiskers"},
            {"bait_tables/larder",
             {"requires", "caught"},
             R"(["chub"])",
             R"(["old_whiskers"])",
             "bosses/old_whiskers"},
            {"places/falls", {"requires", "tier"}, "2", "3", "places/falls"},
            {"places/falls", {"requires", "level"}, "1", "2", "places/falls"},
            {"places/falls", {"requires", "skill"}, "0", "1", "places/falls"},
            {"places/falls", {"requires", "caught_size"}, R"("")", R"("large")", "places/falls"},
            {"quests/errand", {"goal", "min_weight_lb"}, "1", "1.001", "quests/errand"},
            {"quests/errand", {"goal", "spot"}, R"("brook")", R"("mill_pond")", "quests/errand"},
            {"quests/errand", {"goal", "perfect"}, "false", "true", "quests/errand"}};
        for (const auto& [record, field, open, shut, lost] : gates) {
            QCOMPARE(codes(changed({{record, field, open}})), "");
            QCOMPARE(codes(changed({{record, field, shut}})), QString("unreachable ") + lost);
        }
    }

    void two_needed_things_cannot_both_be_bought_with_the_one_point() {
        const auto files = changed({{"gear/ash_rod", {"cost", "quest_points"}, "1"}});
        QCOMPARE(codes(files), "unreachable bosses/old_whiskers");
        QCOMPARE(codes(changed({{"quests/errand", {"repeatable"}, "true"}}, files)), "");
    }

    void a_draft_is_no_source() {
        const auto files = changed(
            {{"places/town", {"sells", "gear"}, R"(["ash_rod"])"},
             {"places/yard",
              {},
              R"({"cell": [1, 1], "draft": true, "roads": ["camp"], "gives": {"gear": ["stakes"]}})"}});
        QCOMPARE(codes(files), "unreachable bosses/old_whiskers");
    }

    void a_point_that_can_be_wasted_is_a_soft_lock() {
        const auto files = changed({{"gear/hat", {}, R"({"slot": "clothes", "cost": {"quest_points": 1}})"},
                                    {"places/town", {"sells", "gear"}, R"(["ash_rod", "hat", "stakes"])"}});
        QCOMPARE(codes(files), "soft-lock gear/stakes");
        QVERIFY(words(files).contains("Hat") && words(files).contains("Old Whiskers"));
        QCOMPARE(codes(changed({{"quests/errand", {"repeatable"}, "true"}}, files)), "");
        QCOMPARE(codes(changed({{"gear/hat", {"requires", "gear"}, R"(["stakes"])"}}, files)), "");
    }

    void a_bosss_bait_that_is_given_only_once_is_a_soft_lock() {
        const auto files = changed({{"bait_tables/larder", {"entries"}, R"([{"bait": "worm"}])"},
                                    {"quests/errand", {"reward", "baits"}, R"({"stink_dough": 5})"}});
        QCOMPARE(codes(files), "soft-lock bosses/old_whiskers");
        QCOMPARE(codes(changed({{"quests/errand", {"repeatable"}, "true"}}, files)), "");
    }

    void gear_that_is_its_own_ancestor_is_reported_once() {
        const auto files = changed({{"gear/cane", {"parent"}, R"("ash_rod")"}});
        QCOMPARE(codes(files), "gear-cycle gear/ash_rod");
        const auto content = content_of(files);
        QCOMPARE(total_cost(content, {"ash_rod"}).money, 20);
        QCOMPARE(codes(check_quickly(fixed(content, check_quickly(content)))), "");
        QCOMPARE(codes(changed({{"gear/stakes", {"parent"}, R"("stakes")"}})), "gear-cycle gear/stakes");
        QCOMPARE(codes(changed({{"gear/stakes", {"parent"}, R"("ash_rod")"}})), "");
    }

    void a_total_cost_counts_each_ancestor_once() {
        const auto content = content_of(
            changed({{"gear/stakes", {"parent"}, R"("ash_rod")"}, {"gear/cane", {"cost", "money"}, "5"}}));
        QVERIFY((total_cost(content, {"stakes", "ash_rod"}) == Cost{.money = 20, .quest_points = 1}));
    }

    void only_the_top_tier_may_lack_a_boss() {
        QCOMPARE(codes(changed({{"spots/falls", {"tier"}, "3"}})), "tier-without-boss spots/falls");
    }

    void gear_from_before_a_boss_must_not_skip_its_trick() {
        const auto files = changed({{"gear/winch", {}, R"({"slot": "reel", "effects": {"drain": 30}})"},
                                    {"places/town", {"sells", "gear"}, R"(["ash_rod", "stakes", "winch"])"}});
        const auto proved = [](const Files& variant) { return codes(check_content(content_of(variant))); };
        QCOMPARE(proved(files), "boss-skippable bosses/old_whiskers");
        QVERIFY(words(files).contains("Winch") && words(files).contains("without a block"));
        QCOMPARE(proved(changed({{"gear/winch", {"slot"}, R"("rod")"}}, files)),
                 "boss-skippable bosses/old_whiskers");
        QCOMPARE(proved(changed({{"gear/winch", {"requires", "tier"}, "2"}}, files)), "");
        QCOMPARE(proved(changed({{"gear/winch", {"cost", "scales"}, "1"}}, files)), "");
    }

    void a_swap_that_is_too_large_to_solve_is_not_taken_as_safe() {
        const auto files = changed({{"gear/cable", {}, R"({"slot": "line", "effects": {"line": 1000}})"},
                                    {"fish/old_whiskers", {"tile", "wander"}, "1"},
                                    {"bosses/old_whiskers", {"tactics"}, R"(["yank"])"},
                                    {"bosses/old_whiskers", {"max_win_without"}, "1"},
                                    {"bosses/old_whiskers", {"max_states"}, "150000"},
                                    {"places/town", {"sells", "gear"}, R"(["ash_rod", "stakes", "cable"])"}});
        const auto findings = check_content(content_of(files));
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings.front().code, "boss-swap-unproved");
    }

    void gear_that_nobody_can_afford_is_a_note_when_nothing_needs_it() {
        const auto files = changed({{"gear/crown", {}, R"({"slot": "clothes", "cost": {"scales": 2}})"},
                                    {"places/town", {"sells", "gear"}, R"(["ash_rod", "crown", "stakes"])"}});
        QCOMPARE(summary(check_quickly(content_of(files))), QStringList{"unobtainable gear/crown.json:1"});
        QCOMPARE(
            summary(check_quickly(content_of(changed({{"gear/crown", {"cost", "scales"}, "1"}}, files)))),
            QStringList());
    }

    void a_bosss_bait_is_never_sold() {
        QCOMPARE(codes(changed({{"places/town", {"sells", "baits"}, R"(["worm", "stink_dough"])"}})),
                 "boss-bait places/town");
    }

    void what_nothing_refers_to_is_unused_but_a_sandbox_has_its_gear_at_hand() {
        for (const auto& [record, text] : {std::pair{"fish/ruffe", "{}"},
                                           {"tiles/mud", "{}"},
                                           {"conditions/dazed", "{}"},
                                           {"baits/corn", R"({"type": "fruit"})"},
                                           {"bait_tables/hedge", R"({"entries": [{"bait": "worm"}]})"},
                                           {"gear/hat", R"({"slot": "clothes"})"}}) {
            QCOMPARE(codes(changed({{record, {}, text}})), QString("unused ") + record);
            QCOMPARE(codes(changed({{record, {}, text}, {record, {"draft"}, "true"}})), "");
        }
        QCOMPARE(codes(pond({{"gear/hat.json", R"({"slot": "clothes"})"},
                             {"baits/corn.json", R"({"type": "fruit"})"}})),
                 "");
    }

    void a_misspelt_id_does_not_also_make_its_record_unused() {
        QCOMPARE(codes(changed({{"spots/mill_pond", {"fish", 0U}, R"("chubb")"}})),
                 "missing-reference spots/mill_pond");
    }

    void a_size_that_no_table_has_is_a_missing_reference() {
        const auto files = changed({{"places/falls", {"requires", "caught_size"}, R"("lage")"}});
        QCOMPARE(codes(files), "missing-reference places/falls");
        QVERIFY(words(files).contains("large"));
    }

    void an_id_that_saves_may_hold_must_stay_or_be_followed() {
        auto files = valley();
        files.erase("tiles/weeds.json");
        QCOMPARE(breaks(files), "");
        files.erase("fish/chub.json");
        QCOMPARE(breaks(files), "save-break fish/chub");
        const auto followed = changed({{"fish/perch", {"former_ids"}, R"(["chub"])"}}, files);
        QCOMPARE(breaks(followed), "");
        QCOMPARE(breaks(files, followed), "save-break fish/chub");
        QCOMPARE(breaks(changed({{"quests/errand", {"draft"}, "true"}})), "save-break quests/errand");
    }
};

CREEL_SUITE(ReachTest);

} // namespace creel::test

#include "reach_test.moc"
