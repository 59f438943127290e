#include "runtime/analysis/odds/odds.h"
#include "tests/support/anglers.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <tuple>

namespace creel::test {

class TileCastTest : public QObject {
    Q_OBJECT

    static CastPlan plan_of(const Files& files, const Angler& angler) {
        const auto content = content_of(files);
        return CastPlan::of(content, content.find(key_of("spots/mill_pond")), angler);
    }

    static Angler boss_angler(bool turn_based = false) {
        return {.bait = "stink_dough", .gear = {"ash_rod", "stakes"}, .turn_based = turn_based};
    }

    static FightProgress progress_of(const Playthrough& run) {
        return run.cast().fight_progress.value_or(FightProgress{});
    }

    static Playthrough at_first_beat(const Files& files, const Angler& angler) {
        Playthrough run(plan_of(files, angler), 1);
        while (progress_of(run).part != FightProgress::Part::beats && run.apply(Input::tick())) {
        }
        return run;
    }

    static Playthrough left_alone(CastPlan plan, std::uint32_t seed = 1) {
        return played_out(std::move(plan), seed);
    }

private Q_SLOTS:
    void a_bite_weighs_rarity_times_appeal() {
        const auto odds = [](const Files& files, const Angler& angler) {
            return odds_of_cast(plan_of(files, angler)).fish;
        };
        QVERIFY(odds(mill_pond(), {}) == (std::vector{0.4, 0.6}));
        QVERIFY(odds(mill_pond(), {.bait = "worm"}) == (std::vector{4.0 / 28, 24.0 / 28}));
        const auto luring = with_field(mill_pond(), "gear/stakes", {"effects", "attracts"}, R"({"chub": 3})");
        QVERIFY(odds(luring, {.bait = "worm", .gear = {"stakes"}}) == (std::vector{12.0 / 36, 24.0 / 36}));
        const auto nightly = with_field(mill_pond(), "fish/chub", {"time"}, R"("night")");
        QVERIFY(odds(nightly, {}) == std::vector{1.0});
        QCOMPARE(odds(nightly, {.night = true}).size(), 2U);
    }

    void waiting_is_the_same_as_so_many_ticks() {
        const auto plan = plan_of(mill_pond(), boss_angler());
        for (const int stride : {1, 2, 7, 59, 60, 61, 500}) {
            Playthrough ticked(plan, 1);
            auto waited = ticked.cast();
            for (MoveLog log; !waited.finished;) {
                wait(plan, waited, stride, log);
                for (int tick = 0; tick < stride && ticked.apply(Input::tick()); ++tick) {
                }
                QCOMPARE(waited.tick, ticked.cast().tick);
                const auto own = waited.fight_progress.value_or(FightProgress{});
                const auto other = progress_of(ticked);
                QVERIFY(std::tie(own.ticks, own.beats, own.state) ==
                        std::tie(other.ticks, other.beats, other.state));
            }
            QVERIFY(ticked.cast().finished);
        }
    }

    void played_bites_agree_with_the_odds() {
        const auto plan = plan_of(with_field(mill_pond(), "spots/mill_pond", {"landing"}, R"("instant")"),
                                  {.bait = "worm"});
        int perch = 0;
        for (std::uint32_t seed = 0; seed < 3000; ++seed) {
            const auto landed = left_alone(plan, seed).cast().landed;
            QVERIFY(landed.size() == 1 && !landed.front().perfect);
            perch += static_cast<int>(landed.front().candidate);
        }
        QVERIFY2(std::abs((perch / 3000.0) - (24.0 / 28)) < 0.025, qPrintable(QString::number(perch)));
    }

    void only_its_special_bait_hooks_a_boss_and_only_at_its_spot() {
        auto files = with_field(mill_pond({{"spots/brook.json", R"({"hooking": "bait"})"}}),
                                "spots/mill_pond", {"fish"}, R"(["chub", "old_whiskers"])");
        QCOMPARE(plan_of(files, {}).candidates().size(), 1U);
        files = with_field(files, "spots/mill_pond", {"hooking"}, R"("dive")");
        files = with_field(files, "spots/mill_pond", {"landing"}, R"("instant")");
        const auto run = at_first_beat(files, boss_angler());
        QCOMPARE(run.plan().candidates().at(run.cast().hooked.at(0).candidate).record->id(), "old_whiskers");
        QCOMPARE(progress_of(run).state.stamina, 24);
        const auto content = content_of(files);
        QVERIFY(bait_refusal(content, *content.find(key_of("spots/brook")), "stink_dough"));
        QVERIFY(!bait_refusal(content, *content.find(key_of("spots/brook")), "worm"));
    }

    void a_beat_lasts_the_fishs_time_and_takes_one_action() {
        auto run = at_first_beat(mill_pond(), boss_angler());
        QVERIFY(run.apply(Input::act(Action::yank(Yank::cancel).code())));
        const auto before = run.cast();
        QVERIFY(!run.apply(Input::act(Action::block(0).code())) && !run.apply(Input::act(-5)));
        QVERIFY(run.cast() == before);
        wait_ticks(run, 74);
        QCOMPARE(progress_of(run).beats, 0);
        wait_ticks(run, 1);
        QCOMPARE(progress_of(run).beats, 1);
        QCOMPARE(Value(progress_of(run).state.cell), Value(Cell{3, 3}));
    }

    void hasten_ends_the_beat_at_once() {
        auto run = at_first_beat(
            with_field(mill_pond(), "gear/ash_rod", {"effects", "yank_style"}, R"("hasten")"), boss_angler());
        QVERIFY(run.apply(Input::act(Action::yank(Yank::toward_angler).code())));
        QCOMPARE(progress_of(run).beats, 1);
        QVERIFY(run.apply(Input::act(Action::block(0).code())));
        QCOMPARE(progress_of(run).beats, 1);
    }

    void turn_by_turn_waits_and_is_the_same_fight() {
        auto run = at_first_beat(mill_pond(), boss_angler(true));
        QVERIFY(awaits_turn(run.plan(), run.cast()) && !run.apply(Input::tick()));
        while (run.apply(Input::act(Action::wait().code()))) {
        }
        const auto timed = progress_of(left_alone(plan_of(mill_pond(), boss_angler())));
        QVERIFY(progress_of(run).state == timed.state);
        QCOMPARE(progress_of(run).ending, Ending::escaped);
        QCOMPARE(timed.beats, 60);
    }

    void a_perfect_catch_never_snags_and_never_hides() {
        const auto outcome = [](const char* row, const char* seeks) {
            auto files = with_field(mill_pond(), "spots/mill_pond", {"fish"}, R"(["perch"])");
            files = with_field(
                files, "spots/mill_pond", {"map"},
                R"({"legend": {"o": "open_water", "w": "weeds", "x": "snag"}, "angler": [0, 0], "centre": [0, 0], "start": [0, 0]})");
            files = with_field(files, "spots/mill_pond", {"map", "rows"}, row);
            files = with_field(files, "fish/perch", {"tile"}, R"({"stamina": 3, "pull": 0})");
            return left_alone(plan_of(with_field(files, "fish/perch", {"tile", "seeks"}, seeks), {}))
                .cast()
                .landed.at(0)
                .perfect;
        };
        QVERIFY(outcome(R"(["ow"])", R"("")"));
        QVERIFY(!outcome(R"(["ow"])", R"("weeds")"));
        QVERIFY(!outcome(R"(["ox"])", R"("")"));
    }

    void a_dives_fish_are_fought_in_turn_and_only_landed_ones_score() {
        auto files = with_field(mill_pond(), "spots/mill_pond", {"hooking"}, R"("dive")");
        files = with_field(with_field(files, "fish/chub", {"points"}, "10"), "fish/perch", {"points"}, "10");
        int lost = 0;
        int landed = 0;
        for (std::uint32_t seed = 1; seed < 6; ++seed) {
            const auto run = left_alone(plan_of(files, {}), seed);
            const auto& cast = run.cast();
            QCOMPARE(std::ranges::count(run.log(), Event::Type::fight, &Event::type),
                     std::ssize(cast.hooked));
            QCOMPARE(std::ranges::count(cast.hooked, Ending::landed, &Catch::ending),
                     std::ssize(cast.landed));
            QVERIFY(cast.score <= 10 * std::ssize(cast.landed) && (cast.score > 0) == !cast.landed.empty());
            lost += static_cast<int>(cast.hooked.size() - cast.landed.size());
            landed += static_cast<int>(cast.landed.size());
        }
        QVERIFY(lost > 0 && landed > 0);
    }

    void a_recorded_fight_replays() {
        Playthrough run(plan_of(mill_pond(), boss_angler()), 7);
        const auto actions = all_actions(run.plan().fights.front());
        for (std::size_t tick = 0; run.apply(Input::tick()); ++tick) {
            if (tick % 61 == 0) {
                std::ignore = run.apply(
                    Input::act(actions[tick % actions.size() == 0 ? 1 : tick % actions.size()].code()));
            }
        }
        QVERIFY(run.recording().inputs.size() > 3);
        Playthrough again(run.plan(), 7);
        QVERIFY(again.follow(run.recording()));
        QVERIFY(again.cast() == run.cast() && again.checksum() == run.checksum());
    }
};

CREEL_SUITE(TileCastTest);

} // namespace creel::test

#include "tile_cast_test.moc"
