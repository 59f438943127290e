#include "content/model/edit/field_edits.h"
#include "content/model/kinds/spot.h"
#include "content/starter/starter.h"
#include "runtime/analysis/bots/bot.h"
#include "runtime/analysis/bots/loadouts.h"
#include "runtime/analysis/solver/solve.h"
#include "runtime/pipeline/balance/balance.h"
#include "runtime/pipeline/check.h"
#include "tests/support/lake.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace creel::test {

class BotsTest : public QObject {
    Q_OBJECT

    static constexpr std::array skills{BotSkill::novice, BotSkill::average, BotSkill::expert};

    static CastPlan plan_of(const Snapshot& content, const std::string& spot, const Trial& trial) {
        return CastPlan::of(content, content.find(Spot::kind(), spot), angler_of(content, trial));
    }

    static Totals played(const Snapshot& content, const std::string& spot, const Trial& trial, int jobs = 0,
                         Shard shard = {}) {
        return simulate(plan_of(content, spot, trial), trial, {}, jobs, shard).value_or(Totals());
    }

    static Trial trial_at(const Snapshot& content, const Record& spot, BotSkill bot, int runs) {
        const auto& fields = spot.as<Spot>();
        return {.bot = bot, .gear = tier_loadout(content, fields.tier, fields.landing), .runs = runs};
    }

    static QStringList with_target(std::string_view target, const Files& files = mill_pond()) {
        return summary(
                   check_content(content_of(with_field(files, "spots/mill_pond", {"targets", 0U}, target))))
            .replaceInStrings(QRegularExpression(" .* "), " ");
    }

private Q_SLOTS:
    void a_bots_recording_is_a_persons_and_replays_tick_by_tick() {
        const auto content = starter_project();
        for (const auto& spot : content.records(Spot::kind())) {
            auto plan = plan_of(content, spot->id(), trial_at(content, *spot, BotSkill::average, 1));
            for (std::uint32_t seed = 0; seed < 6; ++seed) {
                plan.pace.turn_based = seed % 2 == 1;
                MoveLog log;
                Recording recording;
                const auto cast =
                    Bot(plan, SkillProfile::of(skills.at(seed % 3))).play(seed, log, &recording);
                Playthrough again(plan, seed);
                QVERIFY(again.follow(recording) && cast.finished && again.cast() == cast &&
                        again.log() == log);
            }
        }
    }

    void results_are_the_same_for_any_jobs_and_any_shards() {
        const auto content = starter_project();
        for (const auto* id : {"deep_hook", "willow_weir", "yugurt_lake", "the_wreck"}) {
            const auto trial = trial_at(content, *content.find(Spot::kind(), id), BotSkill::average, 301);
            const auto whole = played(content, id, trial, 1);
            QCOMPARE(whole.runs, 301);
            QVERIFY(played(content, id, trial, 5) == whole);
            auto merged = Totals::empty_for(plan_of(content, id, trial));
            for (const auto index : {3, 1, 7, 2, 6, 5, 4}) {
                merged += played(content, id, trial, 2, {index, 7});
            }
            QVERIFY(merged == whole);
            QVERIFY(played(content, id, {.gear = trial.gear, .runs = 301, .seed = 2}) != whole);
        }
    }

    void expert_beats_average_and_average_beats_novice_at_every_spot_of_the_starter() {
        const auto content = starter_project();
        for (const auto& spot : content.records(Spot::kind())) {
            // The lake's dice swing far more than skill does.
            const auto runs = spot->as<Spot>().landing == Landing::duel ? 6000 : 600;
            double last = -1;
            for (const auto skill : skills) {
                const auto score = played(content, spot->id(), trial_at(content, *spot, skill, runs))
                                       .figure(Metric::score)
                                       .value;
                QVERIFY2(std::exchange(last, score) < score, spot->id().c_str());
            }
        }
    }

    void no_bot_wins_more_often_than_the_solver() {
        int uncertain = 0;
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            const auto content = random_puzzle(seed);
            const auto best = solve(puzzle_of(content))->win_probability;
            uncertain += best > 0.05 && best < 0.95 ? 1 : 0;
            for (const auto skill : skills) {
                const auto rate =
                    played(content, "mill_pond",
                           {.bot = skill, .gear = {"ash_rod", "stakes"}, .bait = "stink_dough", .runs = 200})
                        .figure(Metric::win_rate);
                QVERIFY2(rate.value <= best + (4 * std::sqrt(std::max(0.0, best * (1 - best)) / 200)) + 1e-9,
                         qPrintable(QString::number(seed)));
            }
        }
        QVERIFY(uncertain >= 5);
    }

    void a_shorter_beat_is_harder() {
        const auto rate_at = [](std::string_view beat_ms) {
            const auto content =
                content_of(with_field(mill_pond(), "fish/old_whiskers", {"tile", "beat_ms"}, beat_ms));
            return played(content, "mill_pond",
                          {.gear = {"ash_rod", "stakes"}, .bait = "stink_dough", .runs = 400})
                .figure(Metric::win_rate);
        };
        QVERIFY(rate_at("400").high < rate_at("1500").low);
    }

    void played_bites_agree_with_their_odds() {
        const auto totals = played(content_of(mill_pond()), "mill_pond", {.runs = 4000});
        const auto chub = share_of(totals.hooked.at(0), totals.runs);
        QVERIFY(chub.low < 0.4 && 0.4 < chub.high);
        QCOMPARE(std::reduce(totals.cells.begin(), totals.cells.end()), totals.beats.sum);
    }

    void intervals_have_their_textbook_figures() {
        const auto share = share_of(81, 263);
        QVERIFY(std::abs(share.low - 0.2553) < 1e-4 && std::abs(share.high - 0.3662) < 1e-4);
        QVERIFY(std::abs(share_of(0, 20).high - 0.1611) < 1e-4);
        Spread spread;
        for (const auto figure : {2, 4, 4, 4, 5, 5, 7, 9}) {
            spread.add(figure);
        }
        QCOMPARE(spread.mean().value, 5.0);
        QVERIFY(std::abs(spread.mean().margin() - (2.365 * std::sqrt(32.0 / 7 / 8))) < 1e-3);
        for (int figure = 0; figure < 200'000; ++figure) {
            spread.add(figure);
        }
        QVERIFY(spread.counts.size() < 3000);
    }

    void a_forced_fish_bites_in_every_kind_of_hooking() {
        for (const auto* hooking : {R"("dice")", R"("range")", R"("bait")", R"("dive")"}) {
            const auto plan =
                lake_plan(with_field(lake(), "spots/lake", {"hooking"}, hooking), {.forced_fish = "ghost"});
            for (std::uint32_t seed = 0; seed < 10; ++seed) {
                MoveLog log;
                const auto cast = Bot(plan, SkillProfile::of(BotSkill::expert)).play(seed, log);
                QCOMPARE(plan.candidates().at(cast.hooked.at(0).candidate).record->id(), "ghost");
            }
        }
    }

    void a_target_is_missed_only_outside_its_bounds() {
        QCOMPARE(with_target(R"({"min": 0.7, "gear": ["ash_rod"]})"), QStringList());
        QCOMPARE(with_target(R"({"max": 0.7, "gear": ["ash_rod"]})"),
                 QStringList{"target-missed targets[0]"});
        QCOMPARE(with_target(R"({"min": 0.01, "bait": "stink_dough", "gear": ["stakes"], "bot": "expert"})"),
                 QStringList());
        QCOMPARE(with_target(R"({"min": 0.01, "bait": "stink_dough", "gear": ["ash_rod"], "bot": "expert"})"),
                 QStringList{"target-missed targets[0]"});
        QCOMPARE(with_target(R"({"metric": "beats", "min": 50})"), QStringList{"target-missed targets[0]"});
    }

    void a_faulty_target_is_an_error_and_is_not_played() {
        QCOMPARE(with_target(R"({"min": 0.9, "max": 0.1})"), QStringList{"bad-value targets[0].min"});
        QCOMPARE(with_target(R"({"min": 0.7, "max": 95})"), QStringList{"bad-value targets[0].max"});
        QCOMPARE(with_target(R"({"max": 0, "bot": "lucky"})"), QStringList{"bad-value targets[0].bot"});
        QCOMPARE(with_target(R"({"max": 0, "gear": ["ash"]})"),
                 QStringList{"missing-reference targets[0].gear[0]"});
    }

    void a_trial_is_played_again_only_when_something_that_it_uses_changes() {
        Simulator simulator;
        const auto is_played = [&simulator](const Snapshot& content) {
            bool was_told = false;
            simulator.totals(content, content.find(key_of("spots/mill_pond")), {.runs = 10},
                             [&was_told](auto, auto) { return was_told = true; });
            return was_told;
        };
        const auto content = content_of(mill_pond());
        QVERIFY(is_played(content));
        QVERIFY(!is_played(content.with(assign(content, {key_of("gear/stakes"), {"tier"}, 2}))));
        QVERIFY(is_played(content.with(assign(content, {key_of("tiles/snag"), {"snag"}, 9}))));
        QVERIFY(!simulator.totals(content, content.find(key_of("spots/mill_pond")), {},
                                  [](auto, auto) { return false; }));
    }

    void the_average_bot_finishes_the_starter_in_two_to_four_hours_and_its_career_replays() {
        const auto content = starter_project().without_drafts();
        std::vector<double> minutes;
        for (const auto skill : skills) {
            const auto report = play_career(content, skill, 1).value_or(CareerReport());
            QVERIFY(report.finished);
            minutes.push_back(report.minutes);
            Played again(content, 1);
            std::ranges::for_each(skill == BotSkill::average ? report.run.inputs : std::vector<CareerInput>(),
                                  [&again](const CareerInput& input) { again.must(input); });
            QCOMPARE(again.status().is_finished(), skill == BotSkill::average);
        }
        QVERIFY(minutes[0] > minutes[1] && minutes[1] > minutes[2]);
        QVERIFY2(minutes[1] > 120 && minutes[1] < 240, qPrintable(QString::number(minutes[1])));
    }

    void a_stuck_bot_stops_and_says_where() {
        const auto fate = [](const Files& files) {
            const auto report = play_career(content_of(files), BotSkill::expert, 1).value_or(CareerReport());
            return QString::fromStdString(report.stuck.value_or(Message()).text()).section(". ", 1);
        };
        QCOMPARE(fate(valley()), "");
        const auto says = [&fate](const Files& files, const char* words) {
            QVERIFY2(fate(files).startsWith("It could not get to ") && fate(files).contains(words),
                     qPrintable(fate(files)));
        };
        says(with_field(valley(), "gear/stakes", {"cost", "scales"}, "1"),
             "Buy Stakes. The rules refuse that. You are 1 scale short.");
        says(with_field(valley(), "bait_tables/larder", {"dc"}, "99"), "You have no Stink Dough.");
        says(with_field(valley(), "places/camp", {"spots"}, "[]"), "No open road leads to Old Whiskers.");
        says(with_field(valley(), "fish/old_whiskers", {"tile", "stamina"}, "900"), "no play wins the fight");
    }

    void each_tier_of_gear_lands_its_own_fish_and_few_of_the_next() {
        Simulator simulator;
        const auto content = starter_project();
        auto grid = tier_grid(content, BotSkill::average, simulator, {}).value_or(TierGrid());
        for (const auto tier : {2, 3}) {
            QVERIFY(grid[tier][tier].value > 0.55 && grid[tier][tier].value < 0.95);
            QVERIFY(grid[tier - 1][tier].value > 0.01 && grid[tier - 1][tier].value < 0.35);
        }
        const auto effect = effects_of(content, content.find(key_of("gear/brass_reel")), simulator, {})
                                .value_or(std::vector<PieceEffect>())
                                .at(0);
        QVERIFY(effect.with.low > effect.without.high);
    }
};

CREEL_SUITE(BotsTest);

} // namespace creel::test

#include "bots_test.moc"
