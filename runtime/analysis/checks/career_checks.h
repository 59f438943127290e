#pragma once

#include "content/model/findings/finding.h"
#include "content/model/support/progress.h"

// Findings about the whole career, one file each. They assume content that has a place, no draft, and no
// missing reference or rejected value.

namespace creel {

class Prover;
class Reach;
class Swaps;

/// Reports `unreachable` and `unobtainable`.
void check_reach(const Snapshot& content, const Reach& reach, Report& report);
void check_tiers(const Snapshot& content, Report& report);

/// The boss must be free of errors in use. False if it was cancelled.
bool check_boss_skippable(const Snapshot& content, const Swaps& swaps, const RecordPtr& boss, Prover& prover,
                          const Progress& progress, Report& report);

} // namespace creel
