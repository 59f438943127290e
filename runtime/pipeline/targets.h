#pragma once

#include "content/model/finding.h"
#include "runtime/analysis/bots/simulate.h"

namespace creel {

/// Why the trial cannot be played at the spot, if it cannot.
std::optional<Message> trial_refusal(const Snapshot& content, const RecordPtr& spot, const Trial& trial);

bool holds(const Target& target, const Totals& totals);
/// `from 70.0% to 95.0%`.
Message bounds_words(const Target& target);
/// `Average bot with Cane Rod and Worm`.
Message trial_words(const Snapshot& content, const Trial& trial);

/// Reports `target-missed`. False if it was cancelled.
bool check_targets(const Snapshot& content, Simulator& simulator, const Progress& progress, Report& report);

} // namespace creel
