#pragma once

#include "content/model/kind.h"
#include "content/model/kinds/requirements.h"
#include "content/model/kinds/reward.h"

namespace creel {

/// Catches that fit all that is set or, with a rival, matches won.
struct Goal {
    std::string fish;
    std::string spot;
    int count = 1;
    Decimal min_weight_lb;
    std::string size;
    bool perfect = false;
    std::string rival;

    static const Table& table();
};

struct Quest : Common {
    Goal goal;
    Requirements requirements;
    Reward reward;
    bool repeatable = false;
    std::string offer_text;
    std::string done_text;

    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
