#pragma once

#include "runtime/analysis/career/walkthrough.h"

#include <mutex>

namespace creel {

/// What a prover keeps from one proof of a career for the next.
struct CareerMemory {
    /// Held for a whole proof.
    std::mutex mutex;
    CastOdds odds;
    /// Null if the last content could not be played.
    std::shared_ptr<const CareerProof> latest;
};

} // namespace creel
