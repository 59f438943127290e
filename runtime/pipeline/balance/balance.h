#pragma once

#include "runtime/analysis/bots/career_bot.h"
#include "runtime/analysis/bots/simulate.h"

namespace creel {

// Surveys by bots, across spots. Each passes over a spot that has errors, and gives none if it was cancelled.

/// The share of hooked fish that are landed, by the tier of the gear and then of the fish.
using TierGrid = std::map<int, std::map<int, Estimate>>;
/// Of tile fights or, in a project without any, of duels.
std::optional<TierGrid> tier_grid(const Snapshot& content, BotSkill bot, Simulator& simulator,
                                  const Progress& progress);

/// One spot's win rate with a piece, and with its parent or else an empty slot. The other slots are as in its
/// tier.
struct PieceEffect {
    RecordPtr spot;
    Estimate with;
    Estimate without;
};
/// At the spots with fights, of the piece's tier and the next.
std::optional<std::vector<PieceEffect>> effects_of(const Snapshot& content, const RecordPtr& piece,
                                                   Simulator& simulator, const Progress& progress);

/// When several careers reached one milestone.
struct Waypoint {
    Milestone milestone;
    Spread seconds;
    Spread casts;
};
struct CareerPace {
    int careers = 0;

    /// The earliest first.
    std::vector<Waypoint> waypoints;
    /// Of those that finished.
    Spread seconds;
    std::optional<Message> stuck;
};
/// Plays careers until the minutes to the end are known to 4%, or 64 are played. The content must be as
/// `career_content` gives it.
std::optional<CareerPace> career_pace(const Snapshot& content, BotSkill skill, Prover& prover,
                                      const Progress& progress);

} // namespace creel
