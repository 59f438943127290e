#pragma once

#include "runtime/analysis/bosses/prover.h"
#include "runtime/analysis/design/brief.h"
#include "runtime/analysis/solver/strategy.h"

namespace creel {

/// A beat of a solution in which the obvious action, which the greedy player takes, throws away most of the
/// chance.
struct KeyBeat {
    /// From 0.
    std::size_t beat = 0;
    Action obvious;
    /// With the best play after the solution's action, and after the obvious one.
    double chance = 0;
    double obvious_chance = 0;
};

/// The line must be a play of the strategy's fight.
std::vector<KeyBeat> key_beats(Strategy& strategy, const Line& line);

/// How hard a boss is for those who do not play their best.
struct Difficulty {
    Mindless mindless;
    /// One play of each, by MindlessPlayer.
    std::array<Line, all_mindless_players.size()> mindless_plays;
    /// The best chance when a tenth of the actions are missed.
    double with_slips = 0;
    /// The best play's typical win, which is the one that the Prover gives.
    Line solution;
    std::vector<KeyBeat> key_beats;
    /// The share of their fights that the bots win in real time, by BotSkill.
    std::array<double, 3> bots{};

    /// The boss must be free of errors in use.
    static tl::expected<Difficulty, SolverStop> of(const Snapshot& content, const RecordPtr& boss,
                                                   Prover& prover, const Progress& progress = {});
};

/// What a map could do without.
struct IdleParts {
    /// Those that are not plain water, and with which no figure differs from plain water's.
    std::vector<Cell> cells;
    /// Positions among the map's: those that the loadout does not unlock, and those without which the best
    /// play does as well, slips or none.
    std::vector<std::size_t> block_points;

    /// None if it was cancelled.
    static std::optional<IdleParts> of(const Brief& brief, const Progress& progress = {});
};

} // namespace creel
