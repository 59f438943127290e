#pragma once

#include "content/model/kind.h"

// Each of these records adds a choice to the built-in ones or, under a built-in id, renames that.

namespace creel {

struct BaitTypeRecord : Common {
    static const Kind& kind();
    static const Table& table();
};

struct GearSlotRecord : Common {
    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
