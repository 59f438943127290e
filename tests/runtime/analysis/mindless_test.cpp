#include "runtime/analysis/solver/layers.h"
#include "runtime/analysis/solver/solve.h"
#include "runtime/core/tile/action.h"
#include "runtime/pipeline/check.h"
#include "tests/support/acting_puzzles.h"
#include "tests/support/plain_mindless.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class MindlessTest : public QObject {
    Q_OBJECT

    static FightSetup pike_fight(const Files& files) {
        const auto content = content_of(files);
        return boss_fight(content, content.find(key_of("bosses/pike")), std::nullopt);
    }

    static bool agree(const std::array<double, 3>& ours, const std::array<double, 3>& known, double within) {
        return std::ranges::equal(
            ours, known, [within](double one, double other) { return std::abs(one - other) < within; });
    }

private Q_SLOTS:
    void the_chances_are_those_of_a_separate_reading_of_the_rules() {
        for (const auto& [files, known] : {std::pair{stun_puzzle(), std::array{0.0925926, 0.0, 0.0028120}},
                                           {tide_puzzle(), {0.0, 0.0057875, 0.0003860}},
                                           {gate_puzzle(), {0.0000002, 0.0044694, 0.0000066}},
                                           {weed_puzzle(), {0.7004481, 0.0255601, 0.0080667}}}) {
            QVERIFY(agree(solve_mindless(pike_fight(files))->chances, known, 1e-6));
        }
    }

    void on_random_puzzles_they_are_those_of_the_definitions() {
        constexpr std::size_t most_actions = 6;
        int telling = 0;
        for (std::uint32_t seed = 0; seed < 160; ++seed) {
            const auto fight = puzzle_of(random_puzzle(seed));
            if (all_actions(fight).size() <= most_actions) {
                const auto plain = mindless_plainly(fight);
                QVERIFY2(agree(solve_mindless(fight)->chances, plain, 1e-9),
                         qPrintable(QString::number(seed)));
                telling += plain[0] != plain[1] && plain[1] != plain[2] ? 1 : 0;
            }
        }
        QVERIFY2(telling >= 15, qPrintable(QString::number(telling)));
    }

    void the_chance_with_slips_is_that_of_its_definition() {
        int lowered = 0;
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            const auto fight = puzzle_of(random_puzzle(seed));
            const auto graph = StateGraph::explore(fight, limits::solver_states, {}).value();
            const auto chance = best_chance(graph, 0.1, {}).value_or(-1);
            QVERIFY2(std::abs(chance - slipping_plainly(fight, 0.1)) < 1e-9,
                     qPrintable(QString::number(seed)));
            lowered += chance < best_chance(graph, 0, {}) ? 1 : 0;
        }
        QVERIFY(lowered >= 10);
    }

    void a_mindless_boss_is_a_warning_that_says_how() {
        const auto allowing = [](const char* share) {
            return check_content(
                content_of(with_field(weed_puzzle(), "bosses/pike", {"max_mindless"}, share)));
        };
        const auto findings = allowing("0.7");
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].code, "boss-mindless");
        QVERIFY(!any_blocks(findings) && any_blocks(findings, true));
        const auto words = QString::fromStdString(findings[0].message.text());
        QVERIFY2(words.startsWith("Pressing ") && words.contains("wins 70"), qPrintable(words));
        QCOMPARE(summary(allowing("0.701")), QStringList());
    }

    void the_play_that_is_watched_is_a_win_by_that_routine() {
        const auto fight = pike_fight(weed_puzzle());
        const auto graph = StateGraph::explore(fight, limits::solver_states, {}).value();
        ReplyTable table(graph);
        const auto mindless = solve_mindless(fight).value();
        for (const auto player : all_mindless_players) {
            auto state = FightState::start_of(fight);
            for (int beat = 0; const auto& turn : mindless.typical_play(table, player)) {
                const auto meant = mindless.routine.in_beat(beat++);
                QVERIFY(player != MindlessPlayer::routine ||
                        turn.action == (refusal(fight, state, meant) ? Action::wait() : meant));
                state = resolve(fight, state, turn.intent, turn.action).state;
                QVERIFY(state == turn.after);
            }
            QCOMPARE(state.stamina, 0);
        }
    }
};

CREEL_SUITE(MindlessTest);

} // namespace creel::test

#include "mindless_test.moc"
