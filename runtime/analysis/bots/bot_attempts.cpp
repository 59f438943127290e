#include "runtime/analysis/bots/bot_attempts.h"

#include "content/model/kinds/boss.h"
#include "runtime/analysis/career/jobs.h"
#include "runtime/analysis/solver/strategy.h"

#include <algorithm>

namespace creel {
namespace {

/// None if the fight is too large to solve.
std::optional<Recording> best_play(const CastPlan& plan, std::uint32_t seed) {
    const auto& fight = plan.fights.front();
    auto graph = StateGraph::explore(fight, static_cast<std::size_t>(plan.boss->as<Boss>().max_states), {});
    if (!graph) {
        return std::nullopt;
    }
    Strategy strategy(std::move(*graph));
    Playthrough run(plan, seed);
    const auto next_input = [&, &fight_progress = run.cast().fight_progress] {
        const bool is_due =
            fight_progress && fight_progress->part == FightProgress::Part::beats && !fight_progress->action;
        return is_due ? Input::act(strategy
                                       .best_action(fight_progress->state, fight_progress->intent,
                                                    fight.max_beats - fight_progress->beats)
                                       .code())
                      : Input::tick();
    };
    while (run.apply(next_input())) {
    }
    return run.recording();
}

} // namespace

std::optional<CareerInput> BotAttempts::cast(const CareerStatus& status, const CastPlan& plan,
                                             const CatchGoal& catch_goal, bool bold) {
    constexpr int most_beats_ahead = 12;
    const auto losses = plan.boss ? count_in(status.career().boss_losses, plan.boss->id()) : 0;
    CareerInput input{CareerInput::Type::cast, plan.spot->id()};
    if (auto recording = losses >= losses_to_learn ? best_play(plan, status.next_seed()) : std::nullopt) {
        input.recording = std::move(*recording);
        return input;
    }
    const auto bites = bold ? bites_for(status.content(), plan, catch_goal) : std::vector<Bite>();
    if (bold && bites.empty()) {
        return std::nullopt;
    }
    std::pair setting(plan.spot, plan.angler);
    setting.second.inventory = {};
    if (std::exchange(setting_, setting) != setting) {
        memory_.clear();
    }
    auto profile = profile_;
    profile.beats_ahead = std::min(most_beats_ahead, profile.beats_ahead + losses);
    Bot bot(plan, profile, std::move(memory_));
    bot.seek(sought_among(bites));
    MoveLog log;
    bot.play(status.next_seed(), log, &input.recording);
    memory_ = std::move(bot).take_memory();
    return input;
}

} // namespace creel
