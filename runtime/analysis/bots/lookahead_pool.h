#pragma once

#include "content/model/support/mutex.h"
#include "runtime/analysis/bots/lookahead.h"

#include <list>

namespace creel {

/// Keeps what bots have worked out, for later bots in the same fights. Several threads may share it.
class LookaheadPool {
public:
    /// One that knows this fight, if there is one to spare, and else a new one.
    Lookahead borrow(const FightSetup& fight, const FittedPhase& phase);
    void give_back(Lookahead lookahead);

private:
    Mutex mutex_;
    /// The latest first.
    std::list<Lookahead> spare_;
    std::size_t remembered_ = 0;
};

} // namespace creel
