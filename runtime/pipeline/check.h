#pragma once

#include "content/model/findings/finding.h"
#include "content/model/support/progress.h"

namespace creel {

class Prover;

/// Every check, in order. A later one passes over records in which an earlier one found an error,
/// so a cause is reported without its effects.
/// `strays` are what opening the project found outside its records.
Findings check_content(const Snapshot& content, const Findings& strays = {});

/// Every check but the proofs and the targets.
Findings check_quickly(const Snapshot& content, const Findings& strays = {});

/// The earlier findings, and those of the proofs and the targets. What the graph said of the career gives way
/// to what play shows. None if it was cancelled.
std::optional<Findings> check_proofs(const Snapshot& content, const Findings& earlier, Prover& prover,
                                     const Progress& progress = {});

/// The same without what bots measure: the targets and the economy.
std::optional<Findings> check_proofs_alone(const Snapshot& content, const Findings& earlier, Prover& prover,
                                           const Progress& progress = {});

} // namespace creel
