#include "runtime/analysis/career/lucky_play.h"

#include "runtime/analysis/career/lucky_dive.h"

#include <algorithm>

namespace creel {
namespace {

/// The three rolls of a dice cast.
void pick_dice(const CastPlan& plan, const Bite& bite, LuckPicker& picker) {
    const auto& dice = plan.dice;
    const auto check_and_catch = [&]() -> std::pair<int, int> {
        for (const auto& [check, check_weight] : roll_outcomes(dice.dex)) {
            for (const auto& [roll, weight] : roll_outcomes(dice.modifier(check) + dice.catch_bonus)) {
                if (dice.size_for(roll) == bite.size) {
                    return {check.natural(), roll.natural()};
                }
            }
        }
        return {1, 1};
    }();
    picker.pick_roll(check_and_catch.first);
    picker.pick_roll(check_and_catch.second);
    picker.pick_from(dice.species_outcomes(plan.candidates(), bite.size),
                     [&bite](std::size_t candidate) { return candidate == bite.candidate; });
    picker.pick_roll(std::ranges::max(roll_outcomes(dice.type_bonus), {}, [&](const Outcome<Roll>& type) {
                         return dice.price(bite.size, dice.grade_for(type.result));
                     }).result.natural());
}

bool pick_bite(const CastPlan& plan, const Bite& bite, const std::shared_ptr<ChosenLuck>& luck) {
    const auto is_wanted = [&bite](std::size_t candidate) { return candidate == bite.candidate; };
    LuckPicker picker(luck, 0);
    switch (plan.hooking) {
    case Hooking::dive:
        return pick_dive(plan.column, luck, bite.candidate);
    case Hooking::dice:
        pick_dice(plan, bite, picker);
        break;
    case Hooking::range:
        picker.pick_roll(1);
        picker.pick_roll(d20_sides);
        picker.pick_from(range_outcomes(plan.candidates(), 1, d20_sides), is_wanted);
        break;
    case Hooking::bait:
        picker.pick_from(plan.bite_outcomes(), is_wanted);
        picker.pick_lowest();
        break;
    }
    picker.pick_highest();
    return true;
}

/// Plays a cast whose bite has been picked, and picks the luck of each landing just before the rules draw it.
class LuckyLanding {
public:
    LuckyLanding(const CastPlan& plan, const CatchGoal& catch_goal, std::shared_ptr<ChosenLuck> luck,
                 CastOdds& odds, bool uses_items)
        : catch_goal_(catch_goal), luck_(std::move(luck)), odds_(odds), uses_items_(uses_items),
          run_(plan, luck_->seed) {}

    Playthrough play() && {
        pick_lines();
        for (const auto& cast = run_.cast(); !cast.finished;) {
            const auto input = cast.duel_progress    ? duel_input(*cast.duel_progress)
                               : cast.fight_progress ? fight_input(*cast.fight_progress)
                                                     : Input::tick();
            if (!run_.apply(input)) {
                break;
            }
        }
        return std::move(run_);
    }

private:
    /// What will be hooked does not depend on how the landings go.
    void pick_lines() {
        const auto& plan = run_.plan();
        if (plan.landing != Landing::tile) {
            return;
        }
        MoveLog log;
        auto ahead = run_.cast();
        while (ahead.hooked.empty() && !ahead.finished) {
            wait(plan, ahead, 1, log);
        }
        for (const auto& caught : ahead.hooked) {
            const auto& fight = plan.fights[caught.candidate];
            const auto& line = lines_.emplace_back(odds_.line_for(fight, catch_goal_.needs_perfect()));
            LuckPicker picker(luck_, static_cast<std::uint32_t>(lines_.size()));
            auto state = FightState::start_of(fight);
            for (const auto& turn : line) {
                picker.pick_from(intents(fight, state), [&turn](Step step) { return step == turn.intent; });
                state = turn.after;
            }
        }
    }

    /// Halfway through its beat, so that a watcher sees the intent first and then the answer to it.
    Input fight_input(const FightProgress& fight_progress) const {
        const auto& line = lines_[run_.cast().fought];
        const bool is_due = fight_progress.part == FightProgress::Part::beats && !fight_progress.action &&
                            fight_progress.beats < std::ssize(line) &&
                            fight_progress.ticks >=
                                ticks_of_beat(current_fight(run_.plan(), run_.cast()), fight_progress) / 2;
        const auto action =
            is_due ? line[static_cast<std::size_t>(fight_progress.beats)].action : Action::wait();
        return action == Action::wait() ? Input::tick() : Input::act(action.code());
    }

    /// The angler rolls the best, and the fish the worst.
    Input duel_input(const DuelProgress& duel_progress) {
        const auto& duel = current_duel(run_.plan(), run_.cast());
        LuckPicker picker(luck_, duel_progress.random);
        if (duel_progress.part == DuelProgress::Part::sighting) {
            picker.pick_roll(d20_sides);
            picker.pick_roll(1);
        } else if (duel_progress.part == DuelProgress::Part::closing) {
            picker.pick_from(drops_of(run_.plan(), run_.cast().hooked[run_.cast().fought].candidate),
                             [this](const std::string& gear) { return gear == catch_goal_.drops; });
        } else if (duel_progress.part == DuelProgress::Part::angler_turn) {
            for (std::size_t duel_condition = 0; uses_items_ && duel_condition < duel.duel_conditions.size();
                 ++duel_condition) {
                if (const Move item{Move::Type::item, duel_condition}; !refusal(duel, duel_progress, item)) {
                    return Input::move(item.code());
                }
            }
            picker.pick_roll(d20_sides);
            auto dice = picker.fork();
            for (auto left =
                     attack_of(duel, duel_progress.turn_state, Side::angler).dice_for(Hit::critical).count;
                 left > 0; --left) {
                dice.pick_highest();
            }
        } else if (duel_progress.side == Side::fish || duel_progress.part == DuelProgress::Part::saves) {
            picker.pick_roll(duel_progress.part == DuelProgress::Part::saves ? d20_sides : 1);
        }
        return duel_progress.awaits_move() ? Input::move(Move().code()) : Input::tick();
    }

    const CatchGoal& catch_goal_;
    std::shared_ptr<ChosenLuck> luck_;
    CastOdds& odds_;
    bool uses_items_;
    Playthrough run_;
    std::vector<Line> lines_;
};

} // namespace

std::optional<CareerInput> lucky_cast(CastPlan plan, const CatchGoal& catch_goal, const Bite& bite,
                                      CastOdds& odds) {
    if (plan.landing == Landing::tile &&
        odds.line_for(plan.fights[bite.candidate], catch_goal.needs_perfect()).empty()) {
        return std::nullopt;
    }
    for (const bool uses_items : {false, true}) {
        const auto luck = std::make_shared<ChosenLuck>();
        plan.angler.chosen_luck = luck;
        if ((uses_items && plan.landing != Landing::duel) || !pick_bite(plan, bite, luck)) {
            break;
        }
        const auto run = LuckyLanding(plan, catch_goal, luck, odds, uses_items).play();
        if (std::ranges::any_of(run.cast().landed, [&](const Catch& caught) {
                return caught.candidate == bite.candidate && (caught.perfect || !catch_goal.needs_perfect());
            })) {
            return CareerInput{CareerInput::Type::cast, plan.spot->id(), run.recording(), luck};
        }
    }
    return std::nullopt;
}

ChosenLuckPtr lucky_search(const Search& search, const std::string& bait) {
    const auto luck = std::make_shared<ChosenLuck>();
    LuckPicker picker(luck, Random(luck->seed, luck));
    picker.pick_roll(d20_sides);
    picker.pick_from(search.baits, [&bait](const std::string& found) { return found == bait; });
    Random random(luck->seed, luck);
    return search.roll(random).bait == bait ? luck : nullptr;
}

ChosenLuckPtr lucky_match(const Tournament& tournament) {
    const auto luck = std::make_shared<ChosenLuck>();
    LuckPicker picker(luck, Random(luck->seed, luck));
    for (const auto& [bonus, sign] :
         {std::pair(tournament.angler_bonus, 1), std::pair(tournament.rival_bonus, -1)}) {
        std::optional<Entry> best;
        for (const auto& [roll, weight] : roll_outcomes(bonus)) {
            for (const auto& [entry, share] : tournament.entry_outcomes(roll)) {
                best = best && sign * best->rank >= sign * entry.rank ? best : entry;
            }
        }
        const auto chosen = best.value_or(Entry());
        picker.pick_roll(chosen.roll.natural());
        picker.pick_from(tournament.entry_outcomes(chosen.roll),
                         [&chosen](const Entry& entry) { return entry.rank == chosen.rank; });
    }
    Random random(luck->seed, luck);
    return std::is_gt(tournament.roll(random).outcome()) ? luck : nullptr;
}

} // namespace creel
