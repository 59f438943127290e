#pragma once

#include "content/model/kind.h"
#include "content/model/kinds/effects.h"

namespace creel {

/// An angler carries one piece in each, and any number of charms.
enum class GearSlot : std::uint8_t { rod, line, reel, hook, bobber, sinker, clothes, box, charm };

struct Gear : Common {
    GearSlot slot = GearSlot::rod;
    int tier = 1;
    Effects effects;

    static const Kind& kind();
    static const Table& table();
};

Phrase slot_label(GearSlot slot);

} // namespace creel
