#pragma once

#include "content/model/kinds/bait.h"
#include "content/model/snapshot.h"
#include "runtime/core/angler.h"

#include <set>
#include <string>
#include <vector>

namespace creel {

/// No fish's appeal is more than this, so that no sum of weights overflows.
inline constexpr int most_appeal = 40'000;

struct CareerRules;
struct Spot;

/// The angler's bait, gear, skill and favour, looked up.
struct Tackle {
    struct Piece {
        /// Null for skill and favour, which have a label instead.
        RecordPtr record;
        const Effects* effects = nullptr;
        Phrase label;
        int times = 1;
    };

    /// Null for a bare hook.
    RecordPtr bait;
    std::set<std::string> gear;
    /// The bait, the gear in id order, skill and favour.
    std::vector<Piece> pieces;
    /// Those that do not scale, combined. For the others, ask `total`.
    Effects effects;
    int level = 1;
    int luck = 0;
    /// Holds the effects of skill and favour, if there is any.
    std::shared_ptr<const CareerRules> career;

    /// An id that names nothing is passed over, and one that is given twice counts once.
    /// A spot may have its own rules for skill and favour.
    static Tackle of(const Snapshot& content, const Angler& angler, const Spot* spot = nullptr);

    /// What one piece adds, at the angler's level and luck. Luck does not scale with itself.
    int part(const Piece& piece, Scaled Effects::* effect) const;
    int total(Scaled Effects::* effect) const;

    Taste taste() const { return bait ? bait->as<Bait>().taste() : Taste::none; }
    bool has_special_bait() const { return bait && bait->as<Bait>().type == BaitType::special; }
    /// What `attracts` multiplies the fish's appeal by.
    int attraction(const std::string& fish) const;
};

} // namespace creel
