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
    const auto next_input = [&, &bout = run.cast().bout] {
        const bool is_due = bout && bout->part == Bout::Part::beats && !bout->action;
        return is_due
                   ? Input::act(strategy.best_action(bout->state, bout->intent, fight.max_beats - bout->beats)
                                    .code())
                   : Input::tick();
    };
    while (run.apply(next_input())) {
    }
    return run.recording();
}

} // namespace

std::optional<CareerInput> BotAttempts::cast(const Standing& standing, const CastPlan& plan, const Wish& wish,
                                             bool bold) {
    constexpr int most_beats_ahead = 12;
    const auto losses = plan.boss ? count_in(standing.career().boss_losses, plan.boss->id()) : 0;
    CareerInput input{CareerInput::Type::cast, plan.spot->id()};
    if (auto recording = losses >= losses_to_learn ? best_play(plan, standing.next_seed()) : std::nullopt) {
        input.recording = std::move(*recording);
        return input;
    }
    const auto bites = bold ? bites_for(standing.content(), plan, wish) : std::vector<Bite>();
    if (bold && bites.empty()) {
        return std::nullopt;
    }
    std::pair setting(plan.spot, plan.angler);
    setting.second.fortune = {};
    if (std::exchange(setting_, setting) != setting) {
        memory_.clear();
    }
    auto talent = talent_;
    talent.beats_ahead = std::min(most_beats_ahead, talent.beats_ahead + losses);
    Bot bot(plan, talent, std::move(memory_));
    bot.seek(sought_among(bites));
    MoveLog log;
    bot.play(standing.next_seed(), log, &input.recording);
    memory_ = std::move(bot).take_memory();
    return input;
}

} // namespace creel
