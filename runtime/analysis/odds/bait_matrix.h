#pragma once

#include "runtime/analysis/odds/odds.h"

namespace creel {

/// The odds of every fish of a spot on every bait.
struct BaitMatrix {
    struct BaitOdds {
        /// Null for a bare hook.
        RecordPtr bait;
        Odds odds;
        /// For each of the matrix's fish.
        std::vector<double> fish;
    };

    /// Those that the spot lists, and its bosses. Where dice are rolled, they go by rank.
    std::vector<RecordPtr> fish;
    /// The bare hook, and then each bait that can be cast there.
    std::vector<BaitOdds> baits;

    /// Whatever the angler's own bait.
    static BaitMatrix of(const Snapshot& content, const RecordPtr& spot, Angler angler);
};

} // namespace creel
