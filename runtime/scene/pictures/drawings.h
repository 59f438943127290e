#pragma once

#include "content/model/kinds/bait.h"
#include "content/model/kinds/gear.h"
#include "runtime/scene/art/people.h"

// Square pictures for what a studio has given none.

namespace creel {

Image portrait(const Person& person, int side);
/// The id picks the colour.
Image gear_picture(GearSlot slot, std::string_view id, int side);
Image bait_picture(BaitType type, std::string_view id, int side);

enum class Emblem : std::uint8_t {
    here,
    map,
    tackle,
    quests,
    journal,
    settings,
    coins,
    bed,
    water,
    skill,
    star
};

Image emblem_picture(Emblem emblem, int side);

} // namespace creel
