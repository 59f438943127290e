#include "runtime/analysis/career/cast_odds.h"

#include "content/model/support/in_parallel.h"
#include "runtime/analysis/bots/bot.h"
#include "runtime/analysis/career/lucky_dive.h"
#include "runtime/analysis/solver/solve.h"
#include "runtime/analysis/solver/winning_line.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace creel {
namespace {

/// A sample has at least so many casts. While it has fewer successes than are `enough_seen`, it grows.
constexpr int fewest_runs = 24;
constexpr int most_runs = 1000;
constexpr int enough_seen = 5;

bool is_too_small(int runs, int seen) {
    return runs < fewest_runs || (seen < enough_seen && runs < most_runs);
}

/// What can happen and never did counts as a tenth of one.
double share_of(int runs, int seen) {
    return (seen > 0 ? seen : 0.1) / runs;
}

template <class Map>
void forget_if_large(Map& memory) {
    constexpr std::size_t most_entries = 20'000;
    if (memory.size() > most_entries) {
        memory.clear();
    }
}

/// A cast at which the candidate bites at once.
CastPlan landing_alone(const CastPlan& plan, std::size_t candidate) {
    CastPlan trial{.spot = plan.spot,
                   .column = {.candidates = {plan.candidates()[candidate]}},
                   .hooking = Hooking::bait,
                   .landing = plan.landing,
                   .board = plan.board,
                   .duel_rules = plan.duel_rules};
    trial.column.candidates.front().is_forced = true;
    trial.duel_rules.pause_ms = 0;
    if (plan.landing == Landing::tile) {
        trial.fights = {plan.fights[candidate]};
    } else {
        trial.duels = {plan.duels[candidate]};
    }
    return trial;
}

/// Plays on every core, and perhaps a few runs too many, which do not count.
double sampled_chance(const CastPlan& trial, const SkillProfile& profile, bool bold, bool perfect) {
    std::vector<std::uint8_t> has_succeeded(most_runs);
    std::atomic begun = 0;
    std::atomic successes = 0;
    const auto play = [&](const Progress& /*listener*/) {
        Bot bot(trial, profile);
        bot.seek(bold ? Sought{0} : Sought());
        for (MoveLog log; is_too_small(begun, successes); log.clear()) {
            if (const auto run = begun++; run < most_runs) {
                const auto landed = bot.play(static_cast<std::uint32_t>(run + 1), log).landed;
                if (!landed.empty() && (!perfect || landed.front().perfect)) {
                    has_succeeded[static_cast<std::size_t>(run)] = 1;
                    ++successes;
                }
            }
        }
    };
    on_threads(core_count(), play, {});
    int runs = 0;
    int seen = 0;
    while (is_too_small(runs, seen)) {
        seen += has_succeeded[static_cast<std::size_t>(runs++)];
    }
    return share_of(runs, seen);
}

} // namespace

double CastOdds::yield(const Snapshot& content, const CastPlan& plan, const CatchGoal& catch_goal, bool bold,
                       double enough) {
    const auto bites = bites_for(content, plan, catch_goal);
    const std::lock_guard lock(mutex_);
    forget_if_large(fights_);
    forget_if_large(duels_);
    forget_if_large(dives_);
    const auto sought = bold ? sought_among(bites) : Sought();
    double sum = 0;
    for (const auto& bite : bites) {
        // The rest would hardly change it.
        if (sum >= enough || bite.chance * bite.worth < sum / 100) {
            break;
        }
        if (const auto landed = landing_chance(plan, bite.candidate, catch_goal.needs_perfect(), bold);
            landed > 0) {
            const auto hooked =
                plan.hooking == Hooking::dive ? hooked_in_a_dive(content, plan, bite, sought) : bite.chance;
            sum += hooked * landed * bite.worth;
        }
    }
    return sum;
}

Line CastOdds::line_for(const FightSetup& fight, bool perfect) {
    const std::lock_guard lock(mutex_);
    return line_of(known(fight), perfect);
}

const Line& CastOdds::line_of(KnownFight& known, bool perfect) {
    constexpr std::size_t most_states = 400'000;
    const auto& fight = known.fight;
    auto& line = known.lines.at(perfect ? 1 : 0);
    if (!line) {
        const auto found = winning_line(fight, perfect, most_states);
        line = found || perfect ? found.value_or(Line()) : solve(fight).value_or(Solution()).quickest_win;
    }
    return *line;
}

CastOdds::KnownFight& CastOdds::known(const FightSetup& fight) {
    const std::array key{fight.stamina, fight.drain, fight.line};

    for (auto [entry, past] = fights_.equal_range(key); entry != past; ++entry) {
        if (fight.is_like(entry->second.fight)) {
            return entry->second;
        }
    }
    return fights_.emplace(key, KnownFight{fight})->second;
}

double CastOdds::landing_chance(const CastPlan& plan, std::size_t candidate, bool perfect, bool bold) {
    if (plan.landing == Landing::instant) {
        return 1;
    }
    auto* fight = plan.landing == Landing::tile ? &known(plan.fights[candidate]) : nullptr;
    if (fight != nullptr && line_of(*fight, perfect).empty()) {
        return 0;
    }
    auto& chance =
        (fight != nullptr ? fight->landings : duels_[{plan.duels[candidate], bold}]).at(perfect ? 1 : 0);
    if (!chance) {
        chance = sampled_chance(landing_alone(plan, candidate), profile_, bold, perfect);
    }
    return *chance;
}

double CastOdds::hooked_in_a_dive(const Snapshot& content, const CastPlan& plan, const Bite& bite,
                                  const Sought& sought) {
    const auto& rules = plan.column.rules;
    DiveKey key{{plan.spot, content.project()}, {rules.steer_ft_per_s.thousandths, rules.max_catch}};
    for (std::size_t index = 0; const auto& candidate : plan.candidates()) {
        key.first.push_back(candidate.record);
        key.second.push_back(sought.contains(index++) ? -candidate.appeal : candidate.appeal);
    }
    CastPlan trial{.spot = plan.spot, .column = plan.column};
    Bot bot(trial, profile_);
    bot.seek(sought);
    MoveLog log;
    const auto [entry, is_new] = dives_.try_emplace(std::move(key), plan.candidates().size());
    auto& hooked = entry->second;
    for (std::uint32_t seed = 1; is_new && seed <= fewest_runs; ++seed, log.clear()) {
        for (const auto& caught : bot.play(seed, log).landed) {
            ++hooked[caught.candidate].count;
        }
    }
    auto& [count, share] = hooked[bite.candidate];
    if (count >= enough_seen) {
        return static_cast<double>(count) / fewest_runs;
    }
    if (!share) {
        const auto [top, bottom] = spawning_depths(plan.column, bite.candidate);
        const auto& band = plan.candidates()[bite.candidate].fish->depth_ft;
        int runs = 0;
        int seen = 0;
        for (Random depths; top <= bottom && is_too_small(runs, seen); log.clear()) {
            const auto luck = std::make_shared<ChosenLuck>(ChosenLuck{static_cast<std::uint32_t>(++runs)});
            const auto depth = depths.between(top, std::min(band.max.thousandths, plan.column.bottom));
            const auto wanted = stock_column(plan.column, luck, bite.candidate, depth).wanted;
            trial.angler.chosen_luck = luck;
            seen += std::ranges::count(bot.play(luck->seed, log).dive.hooked, wanted) > 0 ? 1 : 0;
        }
        share = top > bottom ? 0 : share_of(runs, seen);
    }
    return bite.chance * *share;
}

Sought sought_among(std::span<const Bite> bites) {
    Sought sought;
    for (const auto& bite : bites) {
        sought.insert(bite.candidate);
    }
    return sought;
}

} // namespace creel
