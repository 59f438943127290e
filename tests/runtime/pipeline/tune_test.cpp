#include "content/starter/starter.h"
#include "runtime/pipeline/balance/balance.h"
#include "runtime/pipeline/balance/economy.h"
#include "runtime/pipeline/balance/levers.h"
#include "runtime/pipeline/balance/nearest_point.h"
#include "runtime/pipeline/balance/tune.h"
#include "runtime/pipeline/check.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

/// Targets for the whole game, the economy, and the search for numbers.
class TuneTest : public QObject {
    Q_OBJECT

    static QStringList found(const Files& files, const QString& code) {
        return summary(check_content(content_of(files))).filter(code);
    }

    /// Each cast at the brook lands one dace, which is worth 5.
    static Files with_worth_targets(std::string_view targets) {
        return with_field(valley(), "spots/brook", {"targets"}, targets);
    }

    static Tuning tuned(const Files& files, const char* vary) {
        const auto content = content_of(files);
        Prover prover;
        return tune(content, knobs_named(content, vary).value(), 1, prover).value_or(Tuning());
    }

private Q_SLOTS:
    void the_projects_targets_are_held_like_a_spots() {
        const auto with = [](std::string_view target) {
            return with_field(valley(), "project", {"targets", std::size_t{0}}, target);
        };
        for (const auto* held :
             {R"({"max": 60})", R"({"gear": "cane", "max": 0})", R"({"tier": 2, "min": 0.1})",
              R"({"metric": "win_rate", "boss": "old_whiskers", "max": 1, "runs": 20})"}) {
            QCOMPARE(found(with(held), "project.json"), QStringList());
        }
        for (const auto* missed :
             {R"({"min": 600})", R"({"gear": "ash_rod", "max": 0.1})", R"({"tier": 9})",
              R"({"boss": "old_whiskers", "max": 0.1})",
              R"({"metric": "win_rate", "boss": "old_whiskers", "bot": "novice", "min": 1, "runs": 50})"}) {
            QVERIFY2(found(with(missed), "target-missed project.json").size() == 1, missed);
        }
        for (const auto* wrong :
             {R"({"metric": "win_rate"})", R"({"tier": 2, "gear": "cane"})", R"({"min": 9, "max": 3})"}) {
            QVERIFY2(found(with(wrong), "bad-value project.json").size() == 1, wrong);
        }
    }

    void a_source_that_pays_over_three_times_its_tiers_median_is_named() {
        const auto with_gar_at = [](std::string_view price) {
            auto files = valley(
                {{"spots/pool.json",
                  R"({"hooking": "bait", "fish": ["gar"], "rules": {"bait": {"wait_s": [0.1, 0.1]}}})"},
                 {"fish/gar.json", "{}"}});
            files = with_field(files, "places/camp", {"spots"}, R"(["brook", "mill_pond", "pool"])");
            files = with_field(files, "spots/mill_pond", {"tier"}, "2");
            return found(with_field(files, "fish/gar", {"price"}, price), "dominant-source");
        };
        QCOMPARE(with_gar_at("14"), QStringList());
        QVERIFY(with_gar_at("16").value(0).startsWith("dominant-source spots/pool.json"));
    }

    void a_repeatable_quest_pays_its_reward_on_top_of_its_fish() {
        const auto content =
            content_of(with_field(with_field(valley(), "quests/errand", {"repeatable"}, "true"),
                                  "quests/errand", {"reward", "money"}, "90"));
        Simulator simulator;
        const auto incomes =
            incomes_of(content, BotSkill::average, simulator, {}).value_or(std::vector<Income>());
        const auto money_of = [&incomes](const char* id) {
            return std::ranges::find(incomes, id, [](const Income& income) { return income.source->id(); })
                ->money;
        };
        const auto minutes_a_cast = 5 / money_of("brook");
        QVERIFY(std::abs(money_of("errand") - (100 / ((2 * minutes_a_cast) + (2 * minutes_an_input)))) <
                0.01);
    }

    void a_dearer_piece_that_is_better_in_nothing_is_named() {
        const auto with_dear = [](std::string_view fields) {
            auto files =
                valley({{"gear/twine.json",
                         R"({"slot": "line", "cost": {"money": 5}, "effects": {"line": 3, "dex": 1}})"},
                        {"gear/silk.json", std::string(fields)}});
            return found(with_field(files, "places/town", {"sells", "gear"},
                                    R"(["ash_rod", "stakes", "twine", "silk"])"),
                         "dominated-gear");
        };
        QVERIFY(with_dear(R"({"slot": "line", "cost": {"money": 9}, "effects": {"line": 3}})")
                    .value(0)
                    .contains("gear/silk.json"));
        for (const auto* worthy :
             {R"({"slot": "line", "cost": {"money": 9}, "effects": {"line": 4}})",
              R"({"slot": "line", "cost": {"money": 9}, "effects": {"size_up": true}})",
              R"({"slot": "reel", "cost": {"money": 9}})", R"({"slot": "line", "cost": {"scales": 1}})"}) {
            QVERIFY2(with_dear(worthy).isEmpty(), worthy);
        }
    }

    void the_nearest_point_leans_on_the_steeper_axis_and_keeps_to_its_box() {
        const std::array bounds{LinearBound{{1, 2}, 5, 9}};
        const auto free = nearest_point(bounds, std::array{std::pair(-9.0, 9.0), std::pair(-9.0, 9.0)});
        QVERIFY(std::abs(free[0] - 1) < 0.01 && std::abs(free[1] - 2) < 0.01);
        const auto boxed = nearest_point(bounds, std::array{std::pair(-9.0, 9.0), std::pair(-1.0, 1.0)});
        QVERIFY(std::abs(boxed[0] - 3) < 0.02 && boxed[1] == 1);
    }

    void the_search_finds_the_nearest_value_that_holds_and_leaves_what_holds_alone() {
        const auto tuning =
            tuned(with_worth_targets(R"([{"metric": "worth", "min": 40, "max": 90, "runs": 20}])"),
                  "fish/dace:price");
        QVERIFY(tuning.is_met && tuning.targets.at(0).confirmed);
        QCOMPARE(tuning.values, std::vector{40_dec});
        QCOMPARE(
            tuned(with_worth_targets(R"([{"metric": "worth", "min": 5, "runs": 20}])"), "fish/dace:price")
                .values,
            std::vector{5_dec});
    }

    void a_price_is_found_that_puts_a_rod_at_a_stated_minute() {
        const auto tuning = tuned(
            with_field(valley(), "project", {"targets"}, R"([{"gear": "ash_rod", "min": 6, "max": 9}])"),
            "gear/ash_rod:cost.money");
        const auto& target = tuning.targets.at(0);
        QVERIFY2(tuning.is_met && tuning.values.at(0) > 20_dec, tuning.obstacle.text().c_str());
        QVERIFY(target.before->value < 6 && target.confirmed.value_or(Estimate()).value >= 6);
    }

    void targets_that_conflict_or_lie_out_of_range_are_named() {
        const auto both = tuned(
            with_worth_targets(
                R"([{"metric": "worth", "min": 40, "runs": 20}, {"metric": "worth", "max": 9, "runs": 20, "bot": "expert"}])"),
            "fish/dace:price");
        QVERIFY(!both.is_met && both.obstacle.text().find("Expert") != std::string::npos &&
                both.obstacle.text().find("Average") != std::string::npos);
        const auto bounded = tuned(with_worth_targets(R"([{"metric": "worth", "min": 40, "runs": 20}])"),
                                   "fish/dace:price=1..30");
        QVERIFY(!bounded.is_met && bounded.targets.at(0).after->value == 30);
    }

    void no_value_is_given_that_breaks_a_proof() {
        const auto tuning = tuned(
            with_field(
                valley(), "project", {"targets"},
                R"([{"metric": "win_rate", "boss": "old_whiskers", "bot": "expert", "max": 0, "runs": 40}])"),
            "fish/old_whiskers:tile.stamina=300..400");
        QVERIFY2(!tuning.is_met && tuning.obstacle.text().find("break something else") != std::string::npos,
                 tuning.obstacle.text().c_str());
    }

    void the_field_that_moves_a_target_is_proposed() {
        const auto content =
            content_of(with_worth_targets(R"([{"metric": "worth", "min": 40, "runs": 20}])"));
        Prover prover;
        Gauge gauge(prover);
        const auto levers =
            levers_for(content, targets_of(content).at(0), gauge).value_or(std::vector<Lever>());
        QCOMPARE(levers.at(0).knobs.at(0).text(), "fish/dace:price");
    }

    void careers_are_played_until_their_minutes_are_known_to_four_percent() {
        Prover prover;
        const auto pace_of = [&prover](const Files& files) {
            return career_pace(content_of(files), BotSkill::novice, prover, {}).value_or(CareerPace());
        };
        const auto chancy = pace_of(with_field(valley(), "bait_tables/larder", {"dc"}, "20"));
        const auto mean = chancy.seconds.mean();
        QVERIFY(chancy.careers > 8 && (chancy.careers == 64 || mean.margin() <= 0.04 * mean.value));
        QCOMPARE(pace_of({{"project.json", R"({"format": 1})"},
                          {"places/camp.json", R"({"spots": ["brook"], "quests": ["errand"]})"},
                          {"spots/brook.json", valley().at("spots/brook.json")},
                          {"fish/dace.json", "{}"},
                          {"quests/errand.json", "{}"}})
                     .careers,
                 8);
    }

    void a_career_is_the_same_whatever_the_prover_has_seen() {
        const auto content = starter_project().without_drafts();
        const auto minutes = [&content](Prover& prover, std::uint32_t seed) {
            const auto bot = CareerBot::prepare(content, BotSkill::average, prover);
            return (bot ? bot->play(seed) : std::nullopt).value_or(CareerReport()).minutes;
        };
        Prover fresh;
        Prover used;
        QVERIFY(minutes(used, 2) > 0);
        QCOMPARE(minutes(used, 1), minutes(fresh, 1));
    }

    void better_gear_changes_what_a_spot_pays() {
        const auto content = starter_project().without_drafts();
        Simulator simulator;
        const auto at_glass_pool = [&](int tier) {
            const auto incomes =
                incomes_of(content, BotSkill::average, simulator, {}, tier).value_or(std::vector<Income>());
            return std::ranges::find(incomes, key_of("spots/glass_pool"),
                                     [](const Income& income) { return income.source->key(); })
                ->money;
        };
        QVERIFY(at_glass_pool(2) > 2 * at_glass_pool(1));
    }
};

CREEL_SUITE(TuneTest);

} // namespace creel::test

#include "tune_test.moc"
