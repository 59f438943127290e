#include "runtime/core/tile/intents.h"
#include "runtime/core/tile/resolve.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class ActingMapsTest : public QObject {
    Q_OBJECT

    struct Setting {
        std::string record;
        Path field;
        std::string_view value;
    };

    /// The mill pond has rocks from [1, 1] to [5, 1], snags at [2, 3] and [4, 3], and shallows from [2, 5] to
    /// [4, 5].
    static FightSetup pond_with(std::initializer_list<Setting> settings, std::string_view without = {}) {
        auto files = mill_pond();
        for (const auto& [record, field, value] : settings) {
            files = with_field(files, record, field, value);
        }
        return puzzle_of(content_of(files), without);
    }
    static Setting fish(const char* key, std::string_view value) {
        return {"fish/old_whiskers", {"tile", key}, value};
    }
    static Setting switches(std::string_view value) {
        return {"spots/mill_pond", {"map", "switches"}, value};
    }

    static FightState at(const FightSetup& fight, Cell cell) {
        auto state = FightState::start_of(fight);
        state.cell = cell;
        return state;
    }
    static Beat beat_from(const FightSetup& fight, Cell cell, Step intent, const Action& action = {}) {
        return resolve(fight, at(fight, cell), intent, action);
    }
    static std::string tile_at(const FightSetup& fight, const FightState& state, Cell cell) {
        return fight.board->grounds[ground_at(fight, state, cell)].tile;
    }

private Q_SLOTS:
    void a_flow_carries_once_into_a_free_cell_and_is_no_ram() {
        const Setting north{"tiles/open_water", {"flow"}, R"("north")"};
        const auto fight = pond_with({north});
        QVERIFY(beat_from(fight, {1, 4}, Step::west).state.cell == Cell(0, 3));
        const auto held = beat_from(fight, {2, 2}, Step::stay);
        QVERIFY(held.state.cell == Cell(2, 2) && !held.rammed && held.carried == Step::stay);
        QCOMPARE(beat_from(fight, {2, 4}, Step::stay).state.snag, 3);
        QVERIFY(beat_from(pond_with({north}, "flow"), {1, 4}, Step::west).state.cell == Cell(0, 4));
    }

    void a_dash_is_two_steps_and_a_stopped_one_is_a_ram() {
        const auto fight = pond_with({fish("speed", "2")});
        const auto dash = beat_from(fight, {3, 4}, Step::north);
        QVERIFY(dash.state.cell == Cell(3, 2) && !dash.rammed);
        const auto ram = beat_from(fight, {3, 3}, Step::north);
        QVERIFY(ram.state.cell == Cell(3, 2) && ram.rammed);
        QVERIFY(beat_from(fight, {0, 4}, Step::west).rammed && !beat_from(fight, {0, 4}, Step::stay).rammed);
    }

    void a_fish_of_no_speed_stays_but_can_be_steered() {
        const auto fight = pond_with({fish("speed", "0")});
        const auto options = intents(fight, at(fight, {3, 3}));
        QVERIFY(options.size() == 1 && options[0].result == Step::stay);
        QVERIFY(beat_from(fight, {3, 3}, Step::stay, Action::yank(Yank::toward_angler)).state.cell ==
                Cell(3, 4));
    }

    void a_tempers_drain_counts_wherever_the_gears_does() {
        const auto fight = pond_with({fish("drain", "4")});
        QCOMPARE(beat_from(fight, {0, 0}, Step::stay).state.stamina, 20);
        QCOMPARE(beat_from(fight, {3, 4}, Step::stay).state.stamina, 18);
        QCOMPARE(beat_from(fight, {3, 0}, Step::stay).state.stamina, 24);
        QCOMPARE(beat_from(pond_with({fish("drain", "-9")}), {3, 4}, Step::stay).state.stamina, 24);
    }

    void a_cell_wears_after_it_has_acted_and_can_wear_back() {
        const auto fight = pond_with(
            {{"tiles/shallows", {"becomes"}, R"("weeds")"}, {"tiles/weeds", {"becomes"}, R"("shallows")"}});
        const auto first = beat_from(fight, {3, 5}, Step::stay).state;
        QCOMPARE(first.stamina, 21);
        QCOMPARE(tile_at(fight, first, {3, 5}) + ' ' + tile_at(fight, first, {2, 5}), "weeds shallows");
        QVERIFY(resolve(fight, first, Step::stay, {}).state.worn.empty());
    }

    void a_switch_counts_flips_and_acts_from_the_next_beat() {
        const auto fight = pond_with({switches(R"([{"id": "tide", "on": {"event": "beat", "count": 2},
                                                    "off": {"event": "beat"}, "swaps": {"shallows": "weeds"}}])")});
        auto state = at(fight, {3, 5});
        std::vector<int> staminas;
        for (int beat = 0; beat < 4; ++beat) {
            state = resolve(fight, state, Step::stay, {}).state;
            staminas.push_back(state.stamina);
        }
        QCOMPARE(staminas, std::vector({21, 18, 18, 15}));
    }

    void swaps_and_tempers_go_from_the_maps_switches_to_the_fishs() {
        const auto fight = pond_with(
            {switches(
                 R"([{"id": "a", "starts_on": true, "swaps": {"shallows": "weeds", "weeds": "den"}, "temper": {"pull": 7, "wander": 5}}])"),
             fish("switches",
                  R"([{"id": "b", "starts_on": true, "swaps": {"weeds": "snag"}, "temper": {"pull": 9}}])")});
        const auto state = FightState::start_of(fight);
        QCOMPARE(tile_at(fight, state, {3, 5}) + ' ' + tile_at(fight, state, {0, 0}), "snag den");
        QVERIFY(temper_of(fight, state).pull == 9 && temper_of(fight, state).wander == 5);
    }

    void a_stranded_fish_heads_for_what_it_seeks() {
        const auto fight =
            pond_with({switches(R"([{"id": "tide", "starts_on": true, "swaps": {"snag": "rock"}}])")});
        const auto options = intents(fight, at(fight, {2, 3}));
        QVERIFY(options.size() == 2 && options[0].result == Step::north && options[1].result == Step::west);
    }

    void a_yank_counts_though_it_does_nothing_and_an_instant_step_is_no_ram() {
        const auto fight = pond_with(
            {fish("immune", R"(["cancel"])"),
             {"gear/ash_rod", {"effects", "yank_style"}, R"("instant")"},
             switches(
                 R"([{"id": "rage", "on": {"event": "yank"}}, {"id": "stun", "on": {"event": "ram"}}])")});
        QCOMPARE(beat_from(fight, {3, 3}, Step::stay, Action::yank(Yank::cancel)).state.switches.mask, 1);
        QCOMPARE(beat_from(fight, {3, 0}, Step::stay, Action::yank(Yank::toward_angler)).state.switches.mask,
                 1);
        QCOMPARE(beat_from(fight, {3, 3}, Step::north, Action::block(2)).state.switches.mask, 2);
    }

    void a_forbidden_tile_loses_a_fish_that_it_would_have_landed() {
        const auto fight = pond_with({fish("stamina", "1")}, "tile:shallows");
        QVERIFY(beat_from(fight, {3, 4}, Step::south).is_lost());
    }
};

CREEL_SUITE(ActingMapsTest);

} // namespace creel::test

#include "acting_maps_test.moc"
