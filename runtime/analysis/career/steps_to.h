#pragma once

#include "runtime/analysis/career/walkthrough.h"

namespace creel {

/// A walkthrough that ends at one goal which the proof has. It leaves out the goals that this one does not
/// need where it finds a way without them, and is otherwise the start of the proof's.
Walkthrough steps_to(const Snapshot& content, const CareerProof& proof, const RecordKey& goal, Prover& prover,
                     CastOdds& odds, const Progress& progress = {});

} // namespace creel
