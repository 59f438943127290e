#include "content/starter/starter.h"
#include "runtime/analysis/odds/odds.h"
#include "tests/support/anglers.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <numeric>

namespace creel::test {

class OddsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void deep_hook_has_its_known_odds() {
        const auto column = cast_at(starter_project(), "deep_hook", 0).plan().column;
        const auto chance = [&column](const std::string& id, std::int64_t depth) {
            const auto found = std::ranges::find(
                column.candidates, id, [](const Candidate& candidate) { return candidate.record->id(); });
            return odds_at_depth(column, depth)
                .fish.at(static_cast<std::size_t>(found - column.candidates.begin()));
        };
        QCOMPARE(chance("golden_bass", 95'000), 0.2 / 20.2);
        QCOMPARE(chance("catfish", 95'000), 8 / 20.2);
        QCOMPARE(chance("bass", 80'000), 18 / 51.2);
        QCOMPARE(chance("bass", 80'001), 0.0);
        QCOMPARE(odds_at_depth(column, 10'000).expected_points, 80.0 / 55);
    }

    void a_gap_is_the_chance_of_nothing() {
        const auto column =
            cast_at(content_of(pond({{"fish/pike.json", R"({"depth_ft": [130, 150]})"}})), "pond", 0)
                .plan()
                .column;
        QCOMPARE(odds_at_depth(column, 110'000).nothing, 1.0);
        QCOMPARE(odds_in_column(column).nothing, 29'999.0 / 150'001);
    }

    void a_certainty_is_exactly_one_and_a_broken_fish_has_no_share() {
        const auto column =
            cast_at(
                content_of(pond(
                    {{"fish/bass.json", "{"},
                     {"fish/pike.json", "{}"},
                     {"spots/pond.json",
                      R"({"hooking": "dive", "fish": ["bass", "pike"], "layers": [{"depth_ft": [7, 33.3], "density": 1.7}]})"}})),
                "pond", 0)
                .plan()
                .column;
        QVERIFY(odds_in_column(column).fish == std::vector{1.0});
    }

    void spawns_agree_with_the_odds_which_sum_to_one() {
        for (const auto* spot : {"deep_hook", "the_trench"}) {
            const auto column = cast_at(starter_project(), spot, 0).plan().column;
            const auto odds = odds_in_column(column);
            QCOMPARE(std::accumulate(odds.fish.begin(), odds.fish.end(), odds.nothing), 1.0);
            std::vector<double> spawned(odds.fish.size());
            double total = 0;
            for (std::uint32_t seed = 0; seed < 3000; ++seed) {
                for (const auto& fish : fill_column(column, Random::stream(seed, 0))) {
                    QVERIFY(column.candidates[fish.candidate].fish->depth_ft.contains({fish.depth}));
                    ++spawned[fish.candidate];
                    ++total;
                }
            }
            for (std::size_t index = 0; index < spawned.size(); ++index) {
                const auto expected = total * odds.fish[index];
                QVERIFY2(std::abs(spawned[index] - expected) < 4 * std::sqrt(expected),
                         column.candidates[index].record->id().c_str());
            }
        }
    }
};

CREEL_SUITE(OddsTest);

} // namespace creel::test

#include "odds_test.moc"
