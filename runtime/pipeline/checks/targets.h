#pragma once

#include "content/model/findings/finding.h"
#include "runtime/analysis/bosses/prover.h"

namespace creel {

bool holds(const Target& target, double figure);
/// `from 70.0% to 95.0%`.
Message bounds_words(const Target& target);
/// `Average bot with Cane Rod and Worm`.
Message trial_words(const Snapshot& content, const Trial& trial);

/// Reports `target-missed`. False if it was cancelled.
bool check_targets(const Snapshot& content, Simulator& simulator, const Progress& progress, Report& report);

/// The same for the project's targets.
bool check_game_figures(const Snapshot& content, Prover& prover, const Progress& progress, Report& report);

} // namespace creel
