#pragma once

#include "content/model/kinds/when.h"
#include "content/model/values/decimal.h"
#include "runtime/core/chosen_luck.h"
#include "runtime/core/id_set.h"

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace creel {

/// A landed fish that has not been sold.
struct Trophy {
    std::string fish;
    Decimal weight_lb;
    /// Ids. Empty unless a dice cast hooked it.
    std::string size;
    std::string grade;
    int price = 0;
    /// Where it was caught, whose tables price it.
    std::string spot;

    bool operator==(const Trophy&) const = default;
};

/// What play has brought the angler.
struct Inventory {
    std::int64_t money = 0;
    std::int64_t quest_points = 0;
    std::int64_t scales = 0;
    std::int64_t xp = 0;
    /// The health that is missing.
    int wounds = 0;
    std::vector<Trophy> catches;
    /// The gear that was bought, dropped or won.
    IdSet owned;
    /// The bites that are left of each bait that was bought, found or won.
    std::map<std::string, int> baits;

    bool operator==(const Inventory&) const = default;
};

/// What the angler brings to a cast.
struct Angler {
    bool night = false;
    /// Empty for a bare hook.
    std::string bait;
    std::vector<std::string> gear;
    /// A tile fight waits for each action, instead of keeping the fish's beat.
    bool turn_based = false;
    int level = 1;
    /// The id of the largest size that a dice cast may hook. Empty for any.
    std::string size_cap;
    Inventory inventory;
    int skill = 0;
    /// With the host of the place.
    int favour = 0;
    /// For testers: at a spot that lists this fish, it is the one that bites.
    std::string forced_fish;
    /// For a walkthrough's cast.
    ChosenLuckPtr chosen_luck;
    When when;

    bool operator==(const Angler&) const = default;
};

} // namespace creel
