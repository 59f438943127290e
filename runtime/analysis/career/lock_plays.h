#pragma once

#include "runtime/analysis/career/walkthrough.h"
#include "runtime/analysis/checks/soft_lock.h"

namespace creel {

struct PlayedLock {
    SoftLock lock;
    /// From a new game, to where the goal is lost. Empty if no play got that far.
    std::vector<CareerInput> inputs;
};

/// The graph's soft locks, less those that play shows to be none, and the first walkthrough's gambles.
std::vector<PlayedLock> play_soft_locks(const Snapshot& content, const Reach& reach, const CareerProof& proof,
                                        Prover& prover, CastOdds& odds, const Progress& progress);

} // namespace creel
