#pragma once

#include "content/model/kinds/switch.h"

namespace creel {

/// A fish's `tile` group.
struct FishTile : Temper {
    int stamina = 20;
    std::vector<Switch> switches;

    static const Table& table();
};

} // namespace creel
