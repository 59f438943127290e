#pragma once

#include "runtime/analysis/reach/needs.h"

#include <map>

namespace creel {

/// Pieces that do the same, each of which could take one place in a boss's loadout.
struct Swap {
    std::vector<RecordPtr> pieces;
    /// Null where they fill an empty slot.
    RecordPtr replaced;
};

/// The gear that can be had before each boss.
class Swaps {
public:
    /// The content must outlive it, and the graph be of that content.
    Swaps(const Snapshot& content, const Needs& needs);

    std::vector<Swap> before(const RecordPtr& boss) const;

private:
    const Snapshot& content_;
    std::vector<RecordPtr> pieces_;
    /// Positions in those, of pieces with the same slot and effects.
    std::vector<std::vector<std::size_t>> alike_;
    /// By boss, whether each piece can be carried before it. None for a boss that cannot be met.
    std::map<const Record*, std::vector<bool>> usable_;
};

} // namespace creel
