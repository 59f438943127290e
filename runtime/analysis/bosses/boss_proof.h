#pragma once

#include "content/model/findings/finding.h"
#include "content/model/kinds/boss.h"
#include "runtime/analysis/bosses/prover.h"

namespace creel {

/// One question about a boss, and its answer.
struct Verdict {
    /// None for the fight with the whole loadout.
    std::optional<Tactic> without;
    FightSetup fight;
    /// None when the solver gave up, and then `halt` says why.
    std::optional<Solution> solution;
    SolverStop halt = SolverStop::limit;

    /// Whether the answer is the one that the boss is meant to give: a win with the loadout, and none without
    /// a tactic.
    bool holds(const Boss& boss) const;
};

/// Whether these chances meet the boss's thresholds, within the rounding of their sums.
bool wins_enough(const Boss& boss, double chance);
bool is_missed(const Boss& boss, double chance_without);
bool is_mindless(const Boss& boss, double mindless_chance);

/// Once each, in the order of the list.
std::vector<Tactic> listed_tactics(const Boss& boss);

/// Those, and every other tactic that the loadout offers. The boss must be free of errors in use, here and
/// below.
std::vector<Tactic> possible_tactics(const Snapshot& content, const RecordPtr& boss);

/// None if it was cancelled.
std::optional<Verdict> ask(const Snapshot& content, const RecordPtr& boss,
                           const std::optional<Tactic>& without, Prover& prover,
                           const Progress& progress = {});

/// Reports `boss-unwinnable`, `boss-tactic-not-needed`, `boss-mindless` and `boss-unproved`. False if it was
/// cancelled.
bool check_boss_proof(const Snapshot& content, const RecordPtr& boss, Prover& prover,
                      const Progress& progress, Report& report);

/// `boss-unproved`, which says which figure to shrink.
Flaw unproved(const FightSetup& fight, std::size_t max_states, SolverStop halt);

} // namespace creel
