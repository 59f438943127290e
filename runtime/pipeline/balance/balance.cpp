#include "runtime/pipeline/balance/balance.h"

#include "content/model/kinds/gear.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/bots/loadouts.h"
#include "runtime/analysis/bots/trial_refusal.h"
#include "runtime/pipeline/checks/targets.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace creel {
namespace {

std::vector<RecordPtr> spots_with(const Snapshot& content, Landing landing) {
    std::vector<RecordPtr> spots;
    std::ranges::copy_if(content.records(Spot::kind()), std::back_inserter(spots),
                         [&](const RecordPtr& spot) {
                             return spot->as<Spot>().landing == landing && !spot->as<Spot>().fish.empty() &&
                                    !trial_refusal(content, spot, {});
                         });
    return spots;
}

} // namespace

std::optional<TierGrid> tier_grid(const Snapshot& content, BotSkill bot, Simulator& simulator,
                                  const Progress& progress) {
    const auto landing = spots_with(content, Landing::tile).empty() ? Landing::duel : Landing::tile;
    const auto spots = spots_with(content, landing);
    std::set<int> tiers{1};
    for (const auto& piece : content.records(Gear::kind())) {
        tiers.insert(piece->as<Gear>().tier);
    }
    TierGrid grid;
    for (std::size_t done = 0; const auto tier : tiers) {
        const Trial trial{.bot = bot, .gear = tier_loadout(content, tier, landing)};
        std::map<int, std::pair<std::int64_t, std::int64_t>> counts;
        for (const auto& spot : spots) {
            ++done;
            if (trial_refusal(content, spot, trial)) {
                continue;
            }
            const auto totals = simulator.totals(
                content, spot, trial, part_of(progress, done - 1, done, tiers.size() * spots.size()));
            if (!totals) {
                return std::nullopt;
            }
            for (std::size_t index = 0; index < totals->fish.size(); ++index) {
                auto& [landed, hooked] =
                    counts[content.find(Fish::kind(), totals->fish[index])->as<Fish>().tier];
                landed += totals->landed[index];
                hooked += totals->hooked[index];
            }
        }
        for (const auto& [fish_tier, count] : counts) {
            grid[tier][fish_tier] = share_of(count.first, count.second);
        }
    }
    return grid;
}

std::optional<std::vector<PieceEffect>> effects_of(const Snapshot& content, const RecordPtr& piece,
                                                   Simulator& simulator, const Progress& progress) {
    const auto& gear = piece->as<Gear>();
    std::vector<PieceEffect> effects;
    for (const auto landing : {Landing::tile, Landing::duel}) {
        const Trial with{.gear = with_piece(content, tier_loadout(content, gear.tier, landing), *piece)};
        auto without = with;
        std::erase(without.gear, piece->id());
        if (const auto parent = content.find(Gear::kind(), gear.parent)) {
            without.gear = with_piece(content, without.gear, *parent);
        }
        for (const auto& spot : spots_with(content, landing)) {
            const auto ahead = spot->as<Spot>().tier - gear.tier;
            const bool is_relevant = (landing == Landing::duel || ahead == 0 || ahead == 1) &&
                                     (gear.slot != GearSlot::rod || gear.is_rod_for(landing));
            if (!is_relevant || trial_refusal(content, spot, with) || trial_refusal(content, spot, without)) {
                continue;
            }
            const auto carried = simulator.totals(content, spot, with, progress);
            const auto spared = simulator.totals(content, spot, without, progress);
            if (!carried || !spared) {
                return std::nullopt;
            }
            effects.push_back({spot, carried->figure(Metric::win_rate), spared->figure(Metric::win_rate)});
        }
    }
    return effects;
}

std::optional<CareerPace> career_pace(const Snapshot& content, BotSkill skill, Prover& prover,
                                      const Progress& progress) {
    constexpr std::size_t batch = 8;
    constexpr std::size_t most = 64;
    const auto bot = CareerBot::prepare(content, skill, prover, part_of(progress, 0, batch, most + batch));
    CareerPace pace;
    std::map<std::pair<Milestone::Type, std::string>, Waypoint> waypoints;
    const auto is_sure = [&pace] {
        const auto mean = pace.seconds.mean();
        return pace.careers > 0 &&
               (pace.seconds.size() == 0 || (pace.seconds.size() > 1 && mean.margin() <= 0.04 * mean.value));
    };
    for (std::size_t played = 0; played < most && !is_sure(); played += batch) {
        const auto reports =
            bot ? bot->play_many(static_cast<std::uint32_t>(played + 1), batch,
                                 part_of(progress, played + batch, played + (2 * batch), most + batch))
                : std::nullopt;
        if (!reports) {
            return std::nullopt;
        }
        for (const auto& report : *reports) {
            ++pace.careers;
            for (const auto& milestone : report.milestones) {
                auto& waypoint =
                    waypoints.try_emplace({milestone.type, milestone.id}, Waypoint{milestone}).first->second;
                waypoint.seconds.add(std::lround(60 * milestone.minutes));
                waypoint.casts.add(milestone.casts);
            }
            if (report.finished) {
                pace.seconds.add(std::lround(60 * report.minutes));
            } else {
                pace.stuck = report.stuck;
            }
        }
    }
    for (auto& [key, waypoint] : waypoints) {
        pace.waypoints.push_back(std::move(waypoint));
    }
    std::ranges::stable_sort(pace.waypoints, {},
                             [](const Waypoint& waypoint) { return waypoint.seconds.mean().value; });
    return pace;
}

} // namespace creel
