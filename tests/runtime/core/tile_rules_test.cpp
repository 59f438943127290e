#include "runtime/core/tile/intents.h"
#include "runtime/core/tile/resolve.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QPoint>

#include <array>
#include <limits>
#include <tuple>

namespace creel::test {

/// The mill pond, from the top: a den at [3, 0] among weeds, rocks from [1, 1] to [5, 1], snags at [2, 3] and
/// [4, 3] beside the centre, and shallows around the angler at [3, 5].
class TileRulesTest : public QObject {
    Q_OBJECT

    static FightSetup fight_with(const std::string& record, const Path& field, std::string_view value) {
        return puzzle_of(content_of(with_field(mill_pond(), record, field, value)));
    }

    static FightSetup with_every_yank(YankStyle style) {
        auto fight = puzzle_of(content_of(mill_pond()));
        fight.yanks = YankSet(all_yanks);
        fight.yank_style = style;
        return fight;
    }

    static FightState at(Cell cell, int stamina = 24) { return {.cell = cell, .stamina = stamina}; }

    static QString weights(const FightSetup& fight, const FightState& state) {
        QStringList parts;
        for (const auto& [step, weight] : intents(fight, state)) {
            parts << QStringLiteral("NESW-").at(static_cast<int>(step)) + QString::number(weight);
        }
        return parts.join(' ');
    }

    static Value ends_on(const FightSetup& fight, Cell from, Step intent, const Action& action) {
        return resolve(fight, at(from), intent, action).state.cell;
    }

private Q_SLOTS:
    void pull_is_added_to_moves_that_come_nearer_through_free_cells() {
        const auto fight = fight_with("fish/old_whiskers", {"tile"},
                                      R"({"stamina": 24, "seeks": "den", "wander": 2, "pull": 5})");
        QCOMPARE(weights(fight, at({3, 3})), "N7 E7 S2 W7");
        QCOMPARE(weights(fight, at({2, 2})), "E2 S2 W7");
        QCOMPARE(weights(fight, at({3, 0})), "E2 W2 -7");
        auto state = at({2, 2});
        state.blocks = {0, FightState::no_block};
        QCOMPARE(weights(fight, state), "E7 S2 W2");
        state.blocks = {0, 1};
        QCOMPARE(weights(fight, state), "E2 S2 W2");
    }

    void weightless_options_are_equally_likely_and_with_none_it_stays() {
        const auto fight = puzzle_of(content_of(mill_pond()));
        auto state = at({2, 2});
        state.blocks = {0, 1};
        QCOMPARE(weights(fight, state), "E1 S1 W1");
        const auto walled =
            fight_with("spots/mill_pond", {"map", "rows"}, R"(["wwwdwww", "wrrrrrw", "wrorrrw", "rrrorrr"])");
        QCOMPARE(weights(walled, at({2, 2})), "-1");
    }

    void toward_takes_the_longer_axis_and_the_vertical_on_a_tie() {
        const auto board = puzzle_of(content_of(mill_pond())).board;
        QCOMPARE(yank_step(*board, {0, 4}, Yank::toward_angler), Step::east);
        QCOMPARE(yank_step(*board, {1, 3}, Yank::toward_angler), Step::south);
        QCOMPARE(yank_step(*board, {1, 3}, Yank::away_from_angler), Step::north);
        QCOMPARE(yank_step(*board, {6, 4}, Yank::toward_centre), Step::west);
        QCOMPARE(yank_step(*board, {6, 4}, Yank::away_from_centre), Step::east);
        QCOMPARE(yank_step(*board, {3, 3}, Yank::toward_centre), Step::stay);
        QCOMPARE(yank_step(*board, {3, 3}, Yank::away_from_centre), Step::stay);
    }

    void every_yank_in_every_style() {
        // From [1, 3], heading west: the angler is south, and the centre east.
        const std::array<std::tuple<Yank, Cell, Cell>, 5> cases{{{Yank::toward_angler, {1, 4}, {0, 4}},
                                                                 {Yank::toward_centre, {2, 3}, {1, 3}},
                                                                 {Yank::cancel, {1, 3}, {1, 3}},
                                                                 {Yank::away_from_centre, {0, 3}, {0, 3}},
                                                                 {Yank::away_from_angler, {1, 2}, {0, 2}}}};
        for (const auto& [kind, replaced, at_once] : cases) {
            for (const auto style : {YankStyle::steer, YankStyle::hasten, YankStyle::instant}) {
                const auto fight = with_every_yank(style);
                QCOMPARE(ends_on(fight, {1, 3}, Step::west, Action::yank(kind)),
                         Value(style == YankStyle::instant ? at_once : replaced));
                QCOMPARE(act(fight, at({1, 3}), Step::west, Action::yank(kind)).hastened,
                         style == YankStyle::hasten);
            }
        }
    }

    void a_combo_aims_its_second_part_from_where_the_first_ends() {
        const auto combo = Action::combo(Yank::toward_centre, Yank::toward_angler);
        QCOMPARE(ends_on(with_every_yank(YankStyle::steer), {0, 3}, Step::north, combo), Value(Cell{1, 4}));
        QCOMPARE(ends_on(with_every_yank(YankStyle::instant), {0, 3}, Step::west, combo), Value(Cell{0, 4}));
        const auto fight = with_every_yank(YankStyle::steer);
        const auto over_a_snag = resolve(fight, at({1, 3}), Step::north, combo).state;
        QCOMPARE(Value(over_a_snag.cell), Value(Cell{2, 4}));
        QCOMPARE(over_a_snag.snag, 0);
        QVERIFY(refusal(fight, at({1, 3}), Action::combo(Yank::cancel, Yank::cancel)));
        QVERIFY(refusal(fight, at({1, 3}), Action::combo(Yank::cancel, Yank::away_from_angler)));
        QVERIFY(refusal(puzzle_of(content_of(mill_pond())), at({1, 3}), combo));
    }

    void immunity_is_for_each_part_and_still_costs_the_cooldown() {
        auto fight = with_every_yank(YankStyle::steer);
        fight.phases.back().tempers.front().immune = YankSet(std::array{Yank::toward_centre, Yank::combo});
        const auto shrugged = resolve(fight, at({1, 3}), Step::west, Action::yank(Yank::toward_centre)).state;
        QCOMPARE(Value(shrugged.cell), Value(Cell{0, 3}));
        QCOMPARE(shrugged.cooldown, 2);
        QCOMPARE(ends_on(fight, {1, 3}, Step::west, Action::combo(Yank::toward_centre, Yank::toward_angler)),
                 Value(Cell{1, 4}));
    }

    void the_two_beats_after_a_yank_allow_none_but_allow_blocks() {
        const auto fight = puzzle_of(content_of(mill_pond()));
        const auto cancel = Action::yank(Yank::cancel);
        auto state = resolve(fight, at({3, 3}), Step::north, cancel).state;
        for (int beat = 0; beat < 2; ++beat) {
            QVERIFY(refusal(fight, state, cancel) && !refusal(fight, state, Action::block(0)));
            state = resolve(fight, state, Step::south, Action::wait()).state;
        }
        QVERIFY(!refusal(fight, state, cancel));
    }

    void blocks_stay_lift_the_oldest_and_toggle() {
        const auto fight = puzzle_of(content_of(mill_pond()));
        auto state = at({3, 3});
        const auto block = [&](std::size_t point) {
            state = resolve(fight, state, Step::stay, Action::block(point)).state;
            return QString("%1 %2").arg(state.blocks.front()).arg(state.blocks.back());
        };
        QCOMPARE(block(1), "1 -1");
        QCOMPARE(block(0), "1 0");
        QCOMPARE(block(2), "0 2");
        QCOMPARE(block(0), "2 -1");
        QCOMPARE(ends_on(fight, {3, 3}, Step::north, Action::block(2)), Value(Cell{3, 3}));
        QVERIFY(refusal(fight, at({3, 2}), Action::block(2)));
        QVERIFY(refusal(fight_with("gear/stakes", {"effects", "block_points"}, "2"), at({3, 3}),
                        Action::block(2)));
    }

    void a_snag_adds_at_least_one_and_breaks_the_line_before_the_fish_tires() {
        const auto onto_snag = [](const FightSetup& fight, int snag) {
            return resolve(fight, {.cell = {3, 3}, .stamina = 13, .snag = snag}, Step::west, Action::wait());
        };
        const auto plain = puzzle_of(content_of(mill_pond()));
        QCOMPARE(onto_snag(plain, 6).state.snag, 9);
        QCOMPARE(onto_snag(plain, 6).ending, Ending::none);
        QCOMPARE(onto_snag(fight_with("gear/stakes", {"effects", "snag_resist"}, "9"), 0).state.snag, 1);
        QCOMPARE(onto_snag(fight_with("gear/stakes", {"effects", "line"}, "1"), 7).ending, Ending::none);
        const auto exhausting = fight_with("gear/stakes", {"effects", "drain"}, "12");
        QCOMPARE(onto_snag(exhausting, 6).ending, Ending::landed);
        QCOMPARE(onto_snag(exhausting, 7).ending, Ending::snagged);
        QCOMPARE(resolve(plain, {.cell = {3, 3}, .stamina = 20, .snag = 4}, Step::south, Action::wait())
                     .state.snag,
                 3);
    }

    void hiding_regains_up_to_full_and_phases_follow_the_stamina_both_ways() {
        const auto fight = puzzle_of(content_of(mill_pond()));
        const auto after = [&fight](Cell cell, int stamina) {
            return resolve(fight, at(cell, stamina), Step::stay, Action::wait()).state.stamina;
        };
        QCOMPARE(after({3, 0}, 11), 14);
        QCOMPARE(after({3, 0}, 23), 24);
        QCOMPARE(after({3, 3}, 13), 11);
        QCOMPARE(after({3, 3}, 12), 12);
        QCOMPARE(after({3, 5}, 12), 9);
    }

    void the_lowest_phase_at_or_above_holds_and_phases_do_not_stack() {
        const auto fight = fight_with("bosses/old_whiskers", {"phases"},
                                      R"([{"at_stamina": 5, "wander": 7}, {"at_stamina": 15, "pull": 9}])");
        const auto temper = [&fight](int stamina) {
            return QPoint(temper_of(fight, at({}, stamina)).wander, temper_of(fight, at({}, stamina)).pull);
        };
        QCOMPARE(temper(16), QPoint(0, 1));
        QCOMPARE(temper(15), QPoint(0, 9));
        QCOMPARE(temper(6), QPoint(0, 9));
        QCOMPARE(temper(5), QPoint(7, 1));
    }

    void it_does_not_tire_without_the_gear_that_it_needs() {
        const auto content =
            content_of(with_field(mill_pond(), "fish/old_whiskers", {"tile", "needs"}, R"("stakes")"));
        QCOMPARE(resolve(puzzle_of(content), at({3, 3}), Step::south, Action::wait()).state.stamina, 22);
        QCOMPARE(
            resolve(puzzle_of(content, "gear:stakes"), at({3, 3}), Step::south, Action::wait()).state.stamina,
            24);
    }

    void effects_add_up_but_yanks_unite_blocks_take_the_largest_and_only_a_rod_has_a_style() {
        const auto fight = puzzle_of(content_of(mill_pond(
            {{"gear/ash_rod.json",
              R"({"slot": "rod", "effects": {"yanks": ["cancel"], "line": 2, "blocks": 1, "block_points": 2}})"},
             {"gear/stakes.json",
              R"({"slot": "sinker", "effects": {"yanks": ["combo"], "line": 3, "blocks": 1, "block_points": 1, "yank_style": "instant"}})"}})));
        QCOMPARE(fight.line, 15);
        QVERIFY(fight.yanks == YankSet(std::array{Yank::cancel, Yank::combo}));
        QCOMPARE(fight.blocks, 1);
        QCOMPARE(fight.points.size(), 2U);
        QCOMPARE(fight.yank_style, YankStyle::steer);
    }

    void every_action_survives_as_its_code() {
        for (const auto& action : all_actions(with_every_yank(YankStyle::steer))) {
            QVERIFY(Action::from_code(action.code()) == action);
        }
        QVERIFY(!Action::from_code(-1) && !Action::from_code(std::numeric_limits<int>::max()));
    }
};

CREEL_SUITE(TileRulesTest);

} // namespace creel::test

#include "tile_rules_test.moc"
