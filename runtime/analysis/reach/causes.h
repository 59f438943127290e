#pragma once

#include "runtime/analysis/reach/reach.h"

namespace creel {

/// Why a goal is out of reach, where that is not merely because another goal is.
struct Cause {
    enum class Type : std::uint8_t {
        /// Nothing gives the last need of the chain.
        lack,
        /// The last need of the chain is an earlier one again.
        circle,
        /// It is among places that have roads only to one another.
        island,
    };

    Type type = Type::lack;
    /// From the goal. Each needs the next.
    std::vector<NeedId> chain;
    /// All else that waits for the same thing, in the order of their records.
    std::vector<RecordKey> stranded;
};

/// At most one for each goal.
std::vector<Cause> find_causes(const Reach& reach);

} // namespace creel
