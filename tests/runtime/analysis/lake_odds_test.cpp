#include "content/starter/starter.h"
#include "runtime/analysis/odds/bait_matrix.h"
#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/analysis/odds/duel_odds.h"
#include "runtime/pipeline/check.h"
#include "tests/support/anglers.h"
#include "tests/support/lake.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

namespace creel::test {

class LakeOddsTest : public QObject {
    Q_OBJECT

    static bool is_near(const std::vector<double>& found, const std::vector<double>& wanted) {
        return std::ranges::equal(
            found, wanted, [](double first, double second) { return std::abs(first - second) < 1e-12; });
    }

    /// Within four standard errors.
    static bool agrees(double count, double runs, double chance) {
        return std::abs(count - (runs * chance)) <=
               (4 * std::sqrt(runs * chance * (1 - chance))) + (chance > 0 ? 1 : 0);
    }

    static Odds on_grub(std::string_view effects, const std::string& cap = {}, bool night = false) {
        return odds_of_cast(lake_plan(with_field(lake(), "baits/grub", {"effects"}, effects),
                                      {.night = night, .bait = "grub", .size_cap = cap}));
    }

    static CastPlan yugurt(const Angler& angler) {
        const auto content = starter_project();
        return CastPlan::of(content, content.find(key_of("spots/yugurt_lake")), angler);
    }

    static double win_over_rank(int rank, const Angler& angler) {
        const auto plan = yugurt(angler);
        const auto found = std::ranges::find(plan.candidates(), rank,
                                             [](const Candidate& candidate) { return candidate.fish->rank; });
        return odds_of_duel(plan.duels.at(static_cast<std::size_t>(found - plan.candidates().begin())))
            .value_or(DuelOdds{})
            .win;
    }

private Q_SLOTS:
    void yugurt_lake_has_its_known_odds() {
        const auto odds = odds_of_cast(yugurt({}));
        QVERIFY(is_near(odds.sizes, {0.285, 0.25, 0.3, 0.1225, 0.0225, 0.02}));
        QVERIFY(is_near(odds.grades, {0.25, 0.25, 0.25, 0.15, 0.1}));
        QVERIFY(is_near(odds.checks, {0.55, 0.25, 0.2}));
        QCOMPARE(odds.nothing, 0.285);
        // The mean price of each size, from its row of the table.
        QCOMPARE(odds.worth(),
                 (0.25 * 8.5) + (0.3 * 20.25) + (0.1225 * 39) + (0.0225 * 61.25) + (0.02 * 156.25));
    }

    void yugurt_lake_has_its_figures() {
        const auto night = yugurt({.night = true});
        QCOMPARE(yugurt({}).candidates().size(), 20U);
        QCOMPARE(night.candidates().size(), 25U);
        const auto figures =
            QString(
                "5 4 2 1d3,6 6 2 1d4,7 8 3 1d4+1,8 10 3 1d4+1,9 13 3 1d6+1,10 17 4 1d6+2,10 21 4 1d6+2,11 26 5 2d6+2,"
                "12 32 5 2d6+3,12 38 6 2d8+3,13 46 6 2d8+4,13 54 7 2d8+4,14 64 7 3d8+4,14 77 8 3d8+5,15 90 8 3d10+5,"
                "16 108 9 3d10+6,17 128 10 3d10+7,18 152 11 4d10+7,19 182 12 4d12+8,20 220 13 4d12+9")
                .split(',');
        for (const auto& candidate : night.candidates()) {
            const auto& fish = *candidate.fish;
            QCOMPARE(QString("%1 %2 %3 ").arg(fish.duel.ac).arg(fish.duel.hp).arg(fish.duel.attack) +
                         to_string(fish.duel.damage).c_str(),
                     figures.at(fish.rank - 1));
            QCOMPARE(fish.duel.initiative,
                     (std::array{-2, 0, 1, 3, 5}.at(static_cast<std::size_t>(fish.rank - 1) / 4)));
            QVERIFY(fish.time != BiteTime::night ||
                    (fish.rank % 2 == 0 && fish.rank >= 6 && fish.rank <= 14));
        }
        const auto content = starter_project();
        QCOMPARE(night.spot->as<Spot>().drops.size(), 8U);
        QCOMPARE(content.records(Rival::kind()).size(), 6U);
        for (const auto* id : {"lake_bank", "lake_reeds", "lake_shallows"}) {
            const auto zone = content.find(BaitTable::kind(), id);
            QVERIFY(is_near(odds_of_search(Search::of(zone->as<BaitTable>(), {})).entries,
                            std::vector(6, 1.0 / 6)));
        }
    }

    void a_novice_beats_rank_4_nine_times_in_ten_and_a_master_rank_20_half_the_time() {
        QVERIFY(std::abs(win_over_rank(4, {.gear = {"lake_rod"}}) - 0.9) < 0.02);
        Angler master{.gear = {"lake_rod"}, .level = 10};
        std::ranges::transform(yugurt({}).spot->as<Spot>().drops, std::back_inserter(master.gear),
                               &Drop::gear);
        const auto chance = win_over_rank(20, master);
        QVERIFY2(std::abs(chance - 0.5) < 0.02, qPrintable(QString::number(chance)));
    }

    void each_effect_moves_its_own_roll() {
        QVERIFY(is_near(on_grub(R"({"dex": 16})").sizes, {0.15, 0.25, 0.3, 0.15, 0.05, 0.1}));
        QVERIFY(
            is_near(on_grub(R"({"dex": 16, "catch_bonus": -2})").sizes, {0.25, 0.25, 0.3, 0.15, 0.05, 0}));
        QVERIFY(is_near(on_grub(R"({"dex": 16, "catch_bonus": -2, "advantage": true})").sizes,
                        {0.0625, 0.1875, 0.39, 0.2625, 0.0975, 0}));
        QVERIFY(is_near(on_grub(R"({"size_up": true})").sizes, {0.285, 0, 0.25, 0.3, 0.1225, 0.0425}));
        QVERIFY(is_near(on_grub(R"({"size_up": true})", "medium").sizes, {0.285, 0, 0.715, 0, 0, 0}));
        const auto* lucky = R"({"luck": 1, "type_bonus": 2, "night_type_bonus": 2})";
        QVERIFY(is_near(on_grub(lucky).grades, {0.1, 0.25, 0.25, 0.15, 0.25}));
        QVERIFY(is_near(on_grub(lucky, {}, true).grades, {0, 0.25, 0.25, 0.15, 0.35}));
    }

    void species_go_by_appeal_and_night_fish_shut_out_the_rest() {
        // Carp, chub, fry, the ghost at night, and the king. No fish is large or very large.
        QVERIFY(is_near(odds_of_cast(lake_plan(lake())).fish, {0.15, 0.15, 0.25, 0.02}));
        QVERIFY(is_near(on_grub("{}").fish, {0.24, 0.06, 0.25, 0.02}));
        QVERIFY(is_near(on_grub("{}", {}, true).fish, {0, 0, 0.25, 0.3, 0.02}));
        QCOMPARE(on_grub("{}").nothing, 0.285 + 0.1225 + 0.0225);
    }

    void a_range_takes_both_dice_as_ends() {
        auto files = with_field(lake(), "spots/lake", {"hooking"}, R"("range")");
        const auto odds = odds_of_cast(lake_plan(with_field(files, "spots/lake", {"fish"}, R"(["carp"])")));
        QVERIFY(is_near(odds.fish, {(400.0 - (4 * 4) - (15 * 15)) / 400}));
    }

    void played_casts_agree_with_the_odds_of_every_hooking_which_sum_to_one() {
        for (const auto* hooking : {R"("bait")", R"("dice")", R"("range")", R"("dive")"}) {
            auto files =
                with_field(lake(), "baits/grub", {"effects"}, R"({"advantage": true, "type_bonus": 2})");
            files = with_field(with_field(files, "spots/lake", {"landing"}, R"("instant")"), "spots/lake",
                               {"hooking"}, hooking);
            const auto plan =
                lake_plan(with_field(files, "fish/carp", {"price"}, "10"), {.night = true, .bait = "grub"});
            const auto odds = odds_of_cast(plan);
            QCOMPARE(std::accumulate(odds.fish.begin(), odds.fish.end(), odds.nothing), 1.0);

            const bool dives = plan.hooking == Hooking::dive;
            std::vector<double> bites(odds.fish.size());
            double draws = 0;
            double takings = 0;
            for (std::uint32_t seed = 0; seed < (dives ? 150 : 6000); ++seed) {
                const auto cast = dives ? Playthrough(plan, seed).cast() : played_out(plan, seed).cast();
                for (const auto& swimmer : cast.dive.swimmers) {
                    ++bites.at(swimmer.candidate);
                }
                for (const auto& caught : cast.landed) {
                    ++bites.at(caught.candidate);
                    takings += price_of(plan, cast, caught);
                }
                draws += dives ? static_cast<double>(cast.dive.swimmers.size()) : 1;
            }
            QVERIFY2(std::ranges::equal(
                         bites, odds.fish,
                         [draws](double count, double chance) { return agrees(count, draws, chance); }),
                     hooking);
            QVERIFY2(dives || std::abs((takings / draws) - odds.worth()) < 0.15 * odds.worth(), hooking);
        }
    }

    void a_duel_of_one_blow_has_the_odds_of_a_sum_by_hand() {
        // Each side hits half the time, and the angler is first in 210 of 400.
        const DuelSetup duel{.angler = {.ac = 11, .hp = 1}, .fish = {.ac = 11, .hp = 1}};
        const auto odds = odds_of_duel(duel).value_or(DuelOdds{});
        QVERIFY(is_near({odds.win, odds.survived + odds.defeated},
                        {((0.525 * 2) + 0.475) / 3, (0.525 + (0.475 * 2)) / 3}));
        auto brief = duel;
        brief.rules = {.max_rounds = 1, .saves_needed = 1};
        const auto once = odds_of_duel(brief).value_or(DuelOdds{});
        QVERIFY(is_near({once.win, once.defeated},
                        {(0.525 * 0.5) + (0.475 * 0.25), ((0.525 * 0.25) + (0.475 * 0.5)) * 0.45}));
    }

    void played_duels_agree_with_their_odds() {
        constexpr int runs = 3000;
        for (const auto* condition :
             {"{}", R"({"rounds": 2, "disadvantage": true, "damage": 1})",
              R"({"rounds": 1, "loses_turns": true})", R"({"advantage": true, "damage": 2})"}) {
            auto files =
                with_field(lake({{"conditions/odd.json", condition}}), "spots/lake", {"fish"}, R"(["carp"])");
            files = with_field(files, "spots/lake", {"hooking"}, R"("bait")");
            files =
                with_field(files, "spots/lake", {"rules"},
                           R"({"bait": {"wait_s": [0, 0]}, "duel": {"max_rounds": 5, "critical_from": 18}})");
            files = with_field(files, "fish/carp", {"duel", "inflicts"}, R"("odd")");
            files = with_field(files, "gear/rod", {"effects"},
                               R"({"opens_with": ["odd"], "first_hit_damage": 2, "luck": 1})");
            const auto plan = lake_plan(files, {.gear = {"rod"}});
            const auto odds = odds_of_duel(plan.duels.at(0)).value_or(DuelOdds{});
            std::map<Ending, double> endings;
            for (std::uint32_t seed = 0; seed < runs; ++seed) {
                ++endings[played_out(plan, seed).cast().hooked.at(0).ending];
            }
            QVERIFY2(odds.win > 0.2 && odds.win < 0.9, condition);
            QVERIFY2(agrees(endings[Ending::landed], runs, odds.win) &&
                         agrees(endings[Ending::survived], runs, odds.survived) &&
                         agrees(endings[Ending::defeated], runs, odds.defeated) &&
                         agrees(endings[Ending::escaped], runs, 1 - odds.win - odds.survived - odds.defeated),
                     condition);
        }
    }

    void a_duel_without_harm_has_no_winner_and_a_huge_one_no_answer() {
        const Combatant harmless{.damage = {1, 4, -10}};
        QCOMPARE(odds_of_duel({.angler = harmless, .fish = harmless}).value_or(DuelOdds{1}).win, 0.0);
        QVERIFY(!odds_of_duel({.angler = {.hp = 100'000}, .fish = {.hp = 100'000}}));
        QVERIFY(!odds_of_duel({}, [](std::size_t, std::size_t) { return false; }));
    }

    void prospects_weigh_each_duel_by_its_bite() {
        const auto plan = lake_plan(with_field(lake(), "spots/lake", {"fish"}, R"(["fry", "king"])"));
        const auto forecasts = DuelOddsCache().forecasts(plan, odds_of_cast(plan)).value_or(CastForecast{});
        const auto fry = forecasts.duels.at(0);
        QVERIFY(is_near({forecasts.win, forecasts.earnings},
                        {fry.win * 0.25 / 0.27, 0.25 * fry.win * (8.5 + 2)}));
        QVERIFY(is_near({forecasts.survival},
                        {1 - (((0.25 * fry.defeated) + (0.02 * forecasts.duels.at(1).defeated)) / 0.27)}));
    }

    void searches_and_matches_agree_with_their_odds() {
        constexpr int runs = 5000;
        auto files = with_field(lake({{"baits/worm.json", R"({"type": "meat"})"}}), "bait_tables/bank",
                                {"entries", 1U}, R"({"bait": "worm", "weight": 3})");
        const auto content = content_of(with_field(files, "gear/rod", {"effects"},
                                                   R"({"luck": 1, "search_bonus": 2, "catch_bonus": 3})"));
        const auto tackle = Tackle::of(content, {.gear = {"rod"}});
        const auto search = Search::of(content.find(key_of("bait_tables/bank"))->as<BaitTable>(), tackle);
        QCOMPARE(odds_of_search(search).success, 0.75);
        QVERIFY(is_near(odds_of_search(search).entries, {0.25, 0.75}));
        const auto& rival = content.find(key_of("rivals/warden"))->as<Rival>();
        const auto even = odds_of_match(Tournament::of({}, rival, tackle));
        QVERIFY(is_near({even.win, even.tie}, {even.loss, 0.01 + (0.0625 / 4) + (0.09 / 5) + (0.0225 / 5) +
                                                              (0.0025 / 5) + 0.0225}));

        const auto tournament = Tournament::of({}, rival, {});
        Random random(1);
        double worms = 0;
        double wins = 0;
        for (int run = 0; run < runs; ++run) {
            worms += search.roll(random).bait == "worm" ? 1 : 0;
            wins += std::is_gt(tournament.roll(random).outcome()) ? 1 : 0;
        }
        QVERIFY(agrees(worms, runs, 0.75 * 0.75) && agrees(wins, runs, odds_of_match(tournament).win));
    }

    void the_matrix_has_a_column_for_each_bait_that_can_be_cast() {
        const auto content = starter_project();
        const auto matrix = BaitMatrix::of(content, content.find(key_of("spots/heron_bend")), {});
        const auto column = [&matrix](const std::string& id) {
            return std::ranges::find_if(
                matrix.baits, [&id](const auto& odds) { return odds.bait && odds.bait->id() == id; });
        };
        QVERIFY(column("mill_cheese") == matrix.baits.end());
        QVERIFY(is_near(column("honey_dough")->fish, {0, 0, 0, 0, 1}));
        QVERIFY(is_near(column("worm")->fish, {8.0 / 39, 20.0 / 39, 7.0 / 39, 4.0 / 39, 0}));
    }

    void never_bites_goes_by_rank_at_dice_and_range_spots() {
        const auto found = [](const Files& files) {
            return summary(check_content(content_of(files))).join(' ').section(' ', 0, 0);
        };
        QCOMPARE(found(lake()), "");
        QCOMPARE(found(with_field(lake(), "fish/fry", {"rarity"}, "0")), "");
        const auto beyond = with_field(lake(), "fish/king", {"rank"}, "21");
        QCOMPARE(found(beyond), "never-bites");
        QCOMPARE(found(with_field(beyond, "spots/lake", {"hooking"}, R"("range")")), "never-bites");
        const auto clumsy = with_field(lake(), "spots/lake", {"rules", "dice", "checks"}, "[{}]");
        QCOMPARE(found(clumsy), "never-bites");
        QCOMPARE(found(with_field(clumsy, "gear/rod", {"effects", "catch_bonus"}, R"({"per_level": 0.1})")),
                 "");
    }
};

CREEL_SUITE(LakeOddsTest);

} // namespace creel::test

#include "lake_odds_test.moc"
