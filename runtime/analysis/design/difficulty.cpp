#include "runtime/analysis/design/difficulty.h"

#include "runtime/analysis/design/what_if.h"
#include "runtime/analysis/mindless/players.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

/// With no slips, and with the usual share.
std::optional<std::array<double, 2>> best_chances(const FightSetup& fight, const Boss& boss,
                                                  const Progress& progress) {
    const auto graph = StateGraph::explore(fight, static_cast<std::size_t>(boss.max_states), progress);
    const auto exact = graph ? best_chance(*graph, 0, progress) : std::nullopt;
    const auto slipping = exact ? best_chance(*graph, Brief::usual_slips, progress) : std::nullopt;
    return exact && slipping ? std::optional(std::array{*exact, *slipping}) : std::nullopt;
}

} // namespace

std::vector<KeyBeat> key_beats(Strategy& strategy, const Line& line) {
    const auto& graph = strategy.graph();
    ReplyTable table(graph);
    std::vector<KeyBeat> found;
    std::vector<std::size_t> obvious;
    auto state = FightState::start_of(graph.fight());
    for (std::size_t beat = 0; const auto& turn : line) {
        const Position position{graph.rows().find(StateKey::of(graph.fight(), state)),
                                graph.levels().level_of(state.stamina)};
        const auto& replies = table.at(position);
        const auto intent =
            std::ranges::find(replies.intents, turn.intent, &Outcome<Step>::result) - replies.intents.begin();
        greedy_choices(table, position, replies.to(static_cast<std::size_t>(intent)), obvious);
        const auto chance_after = [&](const Action& action) {
            return strategy.chance_after(state, turn.intent, action,
                                         graph.fight().max_beats - static_cast<int>(beat));
        };
        const auto& action = graph.actions()[std::ranges::max(
            obvious, {}, [&](std::size_t own) { return chance_after(graph.actions()[own]); })];
        if (const KeyBeat key{beat, action, chance_after(turn.action), chance_after(action)};
            key.obvious_chance < key.chance / 2) {
            found.push_back(key);
        }
        state = turn.after;
        ++beat;
    }
    return found;
}

tl::expected<Difficulty, SolverStop> Difficulty::of(const Snapshot& content, const RecordPtr& boss,
                                                    Prover& prover, const Progress& progress) {
    constexpr std::size_t parts = 7;
    constexpr int bot_fights = 400;
    const auto& fields = boss->as<Boss>();
    const auto part = [&progress](std::size_t index) { return part_of(progress, index, index + 1, parts); };
    const auto fight = boss_fight(content, boss, std::nullopt);
    const auto mindless = prover.mindless(fight, static_cast<std::size_t>(fields.max_states), part(0));
    auto graph = mindless ? StateGraph::explore(fight, static_cast<std::size_t>(fields.max_states), part(1))
                          : tl::unexpected(mindless.error());
    if (!graph) {
        return tl::unexpected(graph.error());
    }
    Strategy strategy(std::move(*graph));
    const auto with_slips = best_chance(strategy.graph(), Brief::usual_slips, part(2));
    auto solution = with_slips.value_or(0) > 0 ? strategy.typical_win(1, part(3)) : Line();
    if (!with_slips || !solution) {
        return tl::unexpected(SolverStop::cancelled);
    }
    Difficulty difficulty{.mindless = *mindless,
                          .with_slips = *with_slips,
                          .solution = *solution,
                          .key_beats = creel::key_beats(strategy, *solution)};
    ReplyTable table(strategy.graph());
    for (const auto player : all_mindless_players) {
        difficulty.mindless_plays.at(static_cast<std::size_t>(player)) =
            mindless->typical_play(table, player);
    }
    for (std::size_t bot = 0; bot < difficulty.bots.size(); ++bot) {
        const Trial trial{.bot = static_cast<BotSkill>(bot), .runs = bot_fights};
        const auto totals =
            simulate(CastPlan::for_boss(content, boss, {.gear = fields.loadout}), trial, part(4 + bot));
        if (!totals) {
            return tl::unexpected(SolverStop::cancelled);
        }
        difficulty.bots.at(bot) = totals->figure(Metric::win_rate).value;
    }
    return difficulty;
}

std::optional<IdleParts> IdleParts::of(const Brief& brief, const Progress& progress) {
    constexpr double rounding = 1e-9;
    IdleParts idle;
    Mutex mutex;
    const auto note = [&](const WhatIf& own) {
        if (own.effect == WhatIf::Effect::nothing && own.judgement.win &&
            brief.board().ground_index(own.cell) != brief.plain()) {
            const std::lock_guard lock(mutex);
            idle.cells.push_back(own.cell);
        }
    };
    if (!what_if(brief, brief.plain(), note, part_of(progress, 0, 9, 10))) {
        return std::nullopt;
    }
    std::ranges::sort(idle.cells);
    const auto last_part = part_of(progress, 9, 9, 10);
    const auto fight = brief.fight_on(brief.board());
    const auto whole = best_chances(fight, brief.boss(), last_part);
    for (std::size_t point = 0; whole && point < brief.board().block_points.size(); ++point) {
        auto lesser = fight;
        if (point < fight.points.size()) {
            lesser.points.erase(lesser.points.begin() + static_cast<std::ptrdiff_t>(point));
        }
        const auto without = lesser == fight ? whole : best_chances(lesser, brief.boss(), last_part);
        if (without && std::ranges::equal(*whole, *without, [](double one, double other) {
                return std::abs(one - other) < rounding;
            })) {
            idle.block_points.push_back(point);
        }
    }
    return proceed(progress, 1, 1) ? std::optional(idle) : std::nullopt;
}

} // namespace creel
