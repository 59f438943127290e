#pragma once

#include "content/model/kinds/bait.h"
#include "content/model/snapshot.h"
#include "runtime/core/angler.h"

#include <set>

namespace creel {

/// No fish's appeal is more than this, so that no sum of weights overflows.
inline constexpr int most_appeal = 40'000;

/// The angler's bait and gear, looked up and summed.
struct Tackle {
    /// Null for a bare hook.
    RecordPtr bait;
    std::set<std::string> gear;
    Effects effects;

    /// An id that names nothing is passed over, and one that is given twice counts once.
    static Tackle of(const Snapshot& content, const Angler& angler);

    Taste taste() const { return bait ? bait->as<Bait>().taste() : Taste::none; }
    bool has_special_bait() const { return bait && bait->as<Bait>().type == BaitType::special; }
    /// What `attracts` multiplies the fish's appeal by.
    int attraction(const std::string& fish) const;
};

} // namespace creel
