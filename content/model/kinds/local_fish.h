#pragma once

#include "content/model/kinds/temper.h"

namespace creel {

struct Fish;

struct LocalTemper : Temper {
    int stamina = 20;

    static const Table& table();
};

/// What a spot can change of a fish, for itself alone.
struct LocalFish {
    std::string fish;
    Decimal rarity;
    Range depth_ft;
    LocalTemper tile;

    static LocalFish of(const Fish& usual);
    static const Table& table();
};

} // namespace creel
