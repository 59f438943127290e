#include "runtime/analysis/bots/bot_attempts.h"

#include "content/model/kinds/boss.h"
#include "runtime/analysis/career/jobs.h"

namespace creel {

Strategy* BotAttempts::strategy_for(const CastPlan& plan) {
    const auto& fight = plan.fights.front();
    if (!strategy_ || !strategy_->graph().fight().is_like(fight)) {
        strategy_.reset();
        if (auto graph =
                StateGraph::explore(fight, static_cast<std::size_t>(plan.boss->as<Boss>().max_states), {})) {
            strategy_.emplace(std::move(*graph));
        }
    }
    return strategy_ ? &*strategy_ : nullptr;
}

std::optional<CareerInput> BotAttempts::cast(const CareerStatus& status, const CastPlan& plan,
                                             const CatchGoal& catch_goal, bool bold) {
    const auto losses = plan.boss ? count_in(status.career().boss_losses, plan.boss->id()) : 0;
    CareerInput input{CareerInput::Type::cast, plan.spot->id()};
    const auto bites = bold ? bites_for(status.content(), plan, catch_goal) : std::vector<Bite>();
    if (bold && bites.empty()) {
        return std::nullopt;
    }
    Bot bot(plan, profile_, &pool_);
    if (auto* strategy = losses >= losses_to_learn ? strategy_for(plan) : nullptr) {
        bot.follow(*strategy);
    }
    bot.seek(sought_among(bites));
    MoveLog log;
    bot.play(status.next_seed(), log, &input.recording);

    return input;
}

} // namespace creel
