#pragma once

#include "content/model/kinds/fish.h"
#include "content/model/kinds/spot.h"
#include "content/model/snapshot.h"
#include "runtime/core/angler.h"
#include "runtime/core/random.h"

#include <set>

namespace creel {

/// A fish that may bite.
struct Candidate {
    RecordPtr record;
    /// The record's struct.
    const Fish* fish = nullptr;
    std::int64_t appeal = 1;
    /// It is the only candidate, and bites whatever its time and its rarity.
    bool is_forced = false;

    std::int64_t weight() const { return is_forced ? 1 : fish->rarity.thousandths * appeal; }
};

/// The fish that the spot lists and that can be read, once each, in id order, and as they live there.
std::vector<RecordPtr> listed_fish(const Snapshot& content, const Spot& spot);

bool bites_at(BiteTime time, bool night);

/// The ids of the fish that some boss is.
std::set<std::string_view> boss_fish(const Snapshot& content);
/// Those of them that the spot lists.
std::set<std::string_view> boss_fish(const Snapshot& content, const Spot& spot);

/// Those of the listed fish whose time fits, and that are no boss.
std::vector<Candidate> find_candidates(const Snapshot& content, const Spot& spot, const Angler& angler);

/// How much a bait of this taste multiplies a fish's chance.
std::int64_t appeal(const Fish& fish, Taste bait, const BaitRules& rules);

Decimal heaviest(const Fish& fish);

/// The weight of one fish of this kind.
Decimal roll_weight(const Fish& fish, Random& random);

} // namespace creel
