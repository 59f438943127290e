#include "runtime/session/screens/cast/coach.h"

#include "content/model/kinds/tile.h"
#include "content/model/name_of.h"
#include "runtime/analysis/bots/lookahead.h"
#include "runtime/analysis/solver/strategy.h"
#include "runtime/session/screens/career/story.h"

namespace creel {
namespace {

/// The best play where that is quick to work out. It begins with a wait, and waits rather than snag the
/// line, if that costs little.
Action action_to_teach(const FightSetup& fight, const FightProgress& now) {
    constexpr std::size_t most_states = 200'000;
    constexpr int beats_ahead = 4;
    auto graph = StateGraph::explore(fight, most_states, {});
    if (!graph) {
        return Lookahead(fight, fight.phase(now.state.stamina))
            .best_action(now.state, now.intent, beats_ahead);
    }
    Strategy strategy(std::move(*graph));
    const auto beats_left = fight.max_beats - now.beats;
    const auto best = strategy.best_action(now.state, now.intent, beats_left);
    const auto chance_after = [&](const Action& action) {
        return strategy.chance_after(now.state, now.intent, action, beats_left);
    };
    const auto snag_after = [&](const Action& action) {
        return resolve(fight, now.state, now.intent, action).state.snag;
    };
    const bool would_wait = now.beats == 0 || snag_after(Action::wait()) < snag_after(best);
    return would_wait && chance_after(Action::wait()) > chance_after(best) - 0.03 ? Action::wait() : best;
}

} // namespace

bool is_coached(const Game& game, const Settings& settings) {
    return settings.hints && game.is_in_career() && game.stage() == Stage::playing &&
           game.fight_progress() != nullptr && !game.is_watching() && !game.run()->plan().boss &&
           is_new_to(game.career_play().status(),
                     [](const Spot& spot) { return spot.landing == Landing::tile; });
}

bool awaits_pupil(const Game& game, const Settings& settings) {
    const auto* fight_progress = game.fight_progress();
    return fight_progress != nullptr && fight_progress->part == FightProgress::Part::beats &&
           !fight_progress->action && is_coached(game, settings);
}

Lesson lesson_for(const Context& context, const FightSetup& fight, const FightProgress& fight_progress) {
    const auto& tr = context.tr;
    const auto& state = fight_progress.state;
    const auto left_alone = resolve(fight, state, fight_progress.intent, Action::wait());
    const auto action = action_to_teach(fight, fight_progress);
    if (fight_progress.beats == 0 && action == Action::wait()) {
        return {action, tr("A fish always shows its next move. Press Wait, and watch it go.")};
    }
    const auto beat = resolve(fight, state, fight_progress.intent, action);
    const auto drained = state.stamina - beat.state.stamina;
    const auto tile = name_of(context.game.content(), Tile::kind(), fight.board->grounds[beat.ground].tile);
    if (action.type == Action::Type::block) {
        return {action, tr("Bar its way: press the marked letter on the water.")};
    }
    if (beat.state.snag > state.snag) {
        return {
            action,
            tr("It will touch a ✕, which strains your line. Clear water eases it again, so use the lit button.")};
    }
    if (action.is_yank() && left_alone.state.snag > state.snag) {
        return {action, tr("It is making for a ✕, and too many snags break your line. Yank it away.")};
    }
    if (action.is_yank()) {
        return {
            action,
            drained > state.stamina - left_alone.state.stamina
                ? tr("A yank changes its move. Use the lit one: on %1 it loses %2 stamina.", tile, drained)
                : tr("A yank changes its move. Use the lit one, to lead it to the tiles that tire it most.")};
    }
    if (state.cooldown > 0) {
        return {action, tr("After a yank, the rod must rest. Press Wait.")};
    }
    return {action,
            drained > 0
                ? tr("It tires by itself where it is going, and at 0 stamina it is yours. Press Wait.")
                : tr("No yank helps just now, so save it. Press Wait.")};
}

} // namespace creel
