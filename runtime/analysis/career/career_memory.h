#pragma once

#include "content/model/support/mutex.h"
#include "runtime/analysis/career/walkthrough.h"

namespace creel {

/// What a prover keeps from one proof of a career for the next.
struct CareerMemory {
    /// Held for a whole proof.
    Mutex mutex;
    CastOdds odds;
    /// Null if the last content could not be played.
    std::shared_ptr<const CareerProof> latest;
};

} // namespace creel
