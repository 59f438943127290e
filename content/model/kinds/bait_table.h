#pragma once

#include "content/model/common.h"
#include "content/model/kind.h"
#include "content/model/kinds/requirements.h"

#include <string>
#include <vector>

namespace creel {

struct BaitEntry {
    std::string bait;
    Decimal weight = 1_dec;

    static const Table& table();
};

/// A zone that is searched for bait.
struct BaitTable : Common {
    int dc = 10;
    std::vector<BaitEntry> entries;
    Requirements requirements;

    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
