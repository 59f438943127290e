#pragma once

#include "content/model/findings/finding.h"
#include "runtime/analysis/career/walkthrough.h"

namespace creel {

/// `unreachable`, `unobtainable`, `soft-lock` and `tier-without-boss`, as the graph has them. It acquits
/// nothing.
Findings check_career_graph(const Snapshot& content);

/// Whether `check_career_graph` gives findings of this code. `check_career` gives them too, and knows better.
bool is_graph_finding(const Finding& finding);

/// Plays the career, and gives every finding about it. The bosses in `failed` have an error of their own
/// already. The prover keeps the proof. None if it was cancelled.
std::optional<Findings> check_career(const Snapshot& content, const std::set<RecordKey>& failed,
                                     Prover& prover, const Progress& progress = {});

} // namespace creel
