#include "runtime/analysis/solver/strategy.h"

namespace creel {
namespace {

/// Chances that differ by less than this share count as equal.
constexpr double tie_share = 1e-10;

} // namespace

Strategy::Strategy(StateGraph graph, std::size_t room_bytes)
    : graph_(std::move(graph)), actions_(all_actions(graph_.fight())),
      keeps_all_(graph_.slot_count() * sizeof(double) * static_cast<std::size_t>(graph_.fight().max_beats) <=
                 room_bytes),
      kept_{Chances::at_the_end(graph_)} {}

Action Strategy::best_action(const FightState& state, Step intent, int beats_left) {
    const auto replies = plan_beat(state, beats_left, {}).value_or(Plan{}).replies;
    const auto reply = std::ranges::find(replies, intent, &Reply::intent);
    return reply != replies.end() ? reply->action : Action::wait();
}

tl::expected<Line, SolverStop> Strategy::typical_win(std::uint32_t seed, const Progress& progress) {
    constexpr double fineness = 1e9;
    const auto& fight = graph_.fight();
    Random random(seed);
    Line line;
    auto state = FightState::start_of(fight);
    for (int beats_left = fight.max_beats; beats_left > 0 && state.stamina > 0;) {
        const auto plan = plan_beat(state, beats_left, progress);
        if (!plan) {
            return tl::unexpected(SolverStop::cancelled);
        }
        Outcomes<Reply> winning;
        for (const auto& reply : plan->replies) {
            winning.push_back({reply, reply.chance > 0
                                          ? static_cast<std::int64_t>(reply.chance / plan->chance * fineness)
                                          : 0});
        }
        const auto* reply = random.draw(winning);
        if (reply == nullptr) {
            break;
        }
        state = resolve(fight, state, reply->intent, reply->action).state;
        line.push_back({reply->intent, reply->action, state});
        beats_left = plan->beats_needed - 1;
    }
    return line;
}

/// A play with time to spare would dawdle, so this plans for the fewest beats that are as good.
std::optional<Strategy::Plan> Strategy::plan_beat(const FightState& state, int beats_left,
                                                  const Progress& progress) {
    const auto options = intents(graph_.fight(), state);
    std::optional<Plan> plan;
    double best_chance = 0;
    for (int beats = beats_left; beats > 0; --beats) {
        const auto* later = chances_with(beats - 1, progress);
        if (later == nullptr) {
            return std::nullopt;
        }
        auto sooner = plan_with(state, options, *later);
        best_chance = std::max(best_chance, sooner.chance);
        if (sooner.chance < best_chance * (1 - tie_share)) {
            break;
        }
        plan = std::move(sooner);
    }
    return plan;
}

const Chances* Strategy::chances_with(int beats_left, const Progress& progress) {
    if (keeps_all_ && beats_left < std::ssize(kept_)) {
        return &kept_[static_cast<std::size_t>(beats_left)];
    }
    while (kept_.back().beats_left > beats_left) {
        kept_.pop_back();
    }
    while (kept_.back().beats_left < beats_left) {
        // Halving the gap keeps log(n) layers, and works each out log(n) times at most.
        const auto next_kept =
            keeps_all_ ? kept_.back().beats_left + 1 : (kept_.back().beats_left + beats_left + 1) / 2;
        Chances chances;
        bool wanted = add_a_beat(graph_, kept_.back(), chances, progress);
        for (Chances spare; wanted && chances.beats_left < next_kept; std::swap(chances, spare)) {
            wanted = add_a_beat(graph_, chances, spare, progress);
        }
        if (!wanted) {
            return nullptr;
        }
        kept_.push_back(std::move(chances));
    }
    return &kept_.back();
}

double Strategy::chance_after(const FightState& state, Step intent, const Action& action, int beats_left) {
    return chance_of(state, resolve(graph_.fight(), state, intent, action),
                     *chances_with(beats_left - 1, {}));
}

double Strategy::chance_of(const FightState& state, const Beat& beat, const Chances& later) const {
    return beat.is_lost() ? 0
                          : later.by_slot[graph_.arrivals()[graph_.arrival_of(state, beat)].slot_base +
                                          graph_.levels().level_of(state.stamina)];
}

Strategy::Plan Strategy::plan_with(const FightState& state, const Intents& options,
                                   const Chances& later) const {
    const auto& fight = graph_.fight();

    const auto total = static_cast<double>(total_weight(options));
    Plan plan{.beats_needed = later.beats_left + 1};
    for (const auto& [intent, weight] : options) {
        Reply best{.intent = intent};
        for (const auto& action : actions_) {
            if (refusal(fight, state, action)) {
                continue;
            }
            const auto chance = chance_of(state, resolve(fight, state, intent, action), later);
            if (chance * (1 - tie_share) > best.chance) {
                best = {intent, action, chance};
            }
        }
        best.chance *= static_cast<double>(weight) / total;
        plan.chance += best.chance;
        plan.replies.push_back(best);
    }
    return plan;
}

} // namespace creel
