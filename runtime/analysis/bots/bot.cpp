#include "runtime/analysis/bots/bot.h"

#include "runtime/core/ticks.h"

namespace creel {

Cast Bot::play(std::uint32_t seed, MoveLog& log, Recording* recording) {
    if (recording != nullptr) {
        *recording = {.seed = seed};
    }
    Hands hands(plan_, seed, log, recording, sought_);
    if (plan_.hooking == Hooking::dive) {
        dive_as(talent_, hands);
    }
    for (const auto& cast = hands.cast(); !cast.finished;) {
        if (cast.clash && cast.clash->awaits_move()) {
            hands.apply(Input::move(duel_move(talent_, hands, *cast.clash).code()));
        } else if (cast.bout && cast.bout->part == Bout::Part::beats) {
            play_beat(hands, *cast.bout);
        } else {
            hands.wait(cast.bout || cast.clash ? 1 : std::max(1, cast.bite_tick - cast.tick));
        }
    }
    if (recording != nullptr) {
        recording->ticks = hands.cast().tick;
    }
    return std::move(hands).take_cast();
}

void Bot::play_beat(Hands& hands, const Bout& bout) {
    const auto action = choose(hands, bout);
    if (plan_.pace.turn_based) {
        hands.apply(Input::act(action.code()));
        return;
    }
    // Mostly near the mean, and at worst twice that: a short beat is over before some reactions.
    const auto reaction_ms =
        hands.whim().below(talent_.reaction_ms) + hands.whim().below(talent_.reaction_ms);
    const auto reaction = ticks_in(static_cast<int>(reaction_ms));
    const auto left = ticks_of_beat(current_fight(plan_, hands.cast()), bout) - bout.ticks;
    if (action == Action::wait() || reaction >= left) {
        hands.wait(std::max(1, left));
        return;
    }
    hands.wait(reaction);
    hands.apply(Input::act(action.code()));
    // A yank that hastens has ended the beat already.
    if (bout.action) {
        hands.wait(left - reaction);
    }
}

Action Bot::choose(Hands& hands, const Bout& bout) {
    const auto& fight = current_fight(plan_, hands.cast());
    if (hands.slips(talent_)) {
        const auto actions = all_actions(fight);
        const auto action = actions[static_cast<std::size_t>(hands.whim().below(std::ssize(actions)))];
        return refusal(fight, bout.state, action) ? Action::wait() : action;
    }
    const std::pair key(hands.cast().hooked[hands.cast().fought].candidate,
                        fight.mood_index(bout.state.stamina));
    return foresights_.try_emplace(key, fight, fight.moods[key.second])
        .first->second.best_action(bout.state, bout.intent, talent_.beats_ahead);
}

} // namespace creel
