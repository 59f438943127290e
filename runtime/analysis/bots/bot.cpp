#include "runtime/analysis/bots/bot.h"

#include "runtime/core/ticks.h"

namespace creel {

Bot::~Bot() {
    for (auto& [key, lookahead] : lookaheads_) {
        if (pool_ != nullptr) {
            pool_->give_back(std::move(lookahead));
        }
    }
}

Cast Bot::play(std::uint32_t seed, MoveLog& log, Recording* recording) {
    if (recording != nullptr) {
        *recording = {.seed = seed};
    }
    BotControls controls(plan_, seed, log, recording, sought_);
    if (plan_.hooking == Hooking::dive) {
        dive_as(profile_, controls);
    }
    for (const auto& cast = controls.cast(); !cast.finished;) {
        if (cast.duel_progress && cast.duel_progress->awaits_move()) {
            controls.apply(Input::move(duel_move(profile_, controls, *cast.duel_progress).code()));
        } else if (cast.fight_progress && cast.fight_progress->part == FightProgress::Part::beats) {
            play_beat(controls, *cast.fight_progress);
        } else {
            controls.wait(
                cast.fight_progress || cast.duel_progress ? 1 : std::max(1, cast.bite_tick - cast.tick));
        }
    }
    if (recording != nullptr) {
        recording->ticks = controls.cast().tick;
    }
    return std::move(controls).take_cast();
}

void Bot::play_beat(BotControls& controls, const FightProgress& fight_progress) {
    const auto action = choose(controls, fight_progress);
    if (plan_.pace.turn_based) {
        controls.apply(Input::act(action.code()));
        return;
    }
    // Mostly near the mean, and at worst twice that: a short beat is over before some reactions.
    const auto reaction_ms =
        controls.whim().below(profile_.reaction_ms) + controls.whim().below(profile_.reaction_ms);
    const auto reaction = ticks_in(static_cast<int>(reaction_ms));
    const auto left =
        ticks_of_beat(current_fight(plan_, controls.cast()), fight_progress) - fight_progress.ticks;
    if (action == Action::wait() || reaction >= left) {
        controls.wait(std::max(1, left));
        return;
    }
    controls.wait(reaction);
    controls.apply(Input::act(action.code()));
    // A yank that hastens has ended the beat already.
    if (fight_progress.action) {
        controls.wait(left - reaction);
    }
}

Action Bot::choose(BotControls& controls, const FightProgress& fight_progress) {
    const auto& fight = current_fight(plan_, controls.cast());
    if (controls.slips(profile_)) {
        const auto actions = all_actions(fight);
        const auto action = actions[static_cast<std::size_t>(controls.whim().below(std::ssize(actions)))];
        return refusal(fight, fight_progress.state, action) ? Action::wait() : action;
    }
    if (strategy_ != nullptr) {
        return strategy_->best_action(fight_progress.state, fight_progress.intent,
                                      fight.max_beats - fight_progress.beats);
    }
    const std::pair key(controls.cast().hooked[controls.cast().fought].candidate,
                        fight.phase_index(fight_progress.state.stamina));
    if (pool_ != nullptr && !lookaheads_.contains(key)) {
        lookaheads_.emplace(key, pool_->borrow(fight, fight.phases[key.second]));
    }
    return lookaheads_.try_emplace(key, fight, fight.phases[key.second])
        .first->second.best_action(fight_progress.state, fight_progress.intent, profile_.beats_ahead);
}

} // namespace creel
