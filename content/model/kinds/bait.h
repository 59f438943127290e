#pragma once

#include "content/model/kind.h"
#include "content/model/kinds/cost.h"
#include "content/model/kinds/effects.h"
#include "content/model/kinds/fish.h"

namespace creel {

enum class BaitType : std::uint8_t { meat, insect, fruit, special };

struct Bait : Common {
    BaitType type = BaitType::meat;
    int bites = 3;
    Cost cost;
    Effects effects;

    /// None for special bait.
    Taste taste() const;

    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
