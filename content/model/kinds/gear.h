#pragma once

#include "content/model/kind.h"
#include "content/model/kinds/cost.h"
#include "content/model/kinds/effects.h"
#include "content/model/kinds/landing.h"
#include "content/model/kinds/requirements.h"

namespace creel {

/// An angler carries one piece in each, and as many charms as the box holds. A project's own slots follow
/// these.
// NOLINTNEXTLINE(performance-enum-size): a project may add more than a byte holds.
enum class GearSlot : std::uint16_t { rod, line, reel, hook, bobber, sinker, clothes, box, charm };

struct Gear : Common {
    GearSlot slot = GearSlot::rod;
    int tier = 1;
    std::string parent;
    int mastery = 0;
    std::vector<Landing> masters_on{Landing::tile};
    Cost cost;
    Effects effects;
    Requirements requirements;
    std::string picture;

    /// Whether it is a rod that helps with fish that are landed in this way.
    bool is_rod_for(Landing landing) const {
        return slot == GearSlot::rod &&
               (landing == Landing::tile ? !effects.yanks.empty()
                                         : landing == Landing::duel && !effects.opens_with.empty());
    }

    static const Kind& kind();
    static const Table& table();
};

Phrase slot_label(const Snapshot& content, GearSlot slot);

/// The loadout with the piece, in place of whatever had its slot.
std::vector<std::string> with_piece(const Snapshot& content, std::vector<std::string> loadout,
                                    const Record& piece);

/// The piece, its parent, and so on up. It stops before a piece would come twice.
std::vector<std::shared_ptr<const Record>> lineage(const Snapshot& content,
                                                   std::shared_ptr<const Record> gear);

/// Each circle of pieces that are their own ancestors, from its first id, parent after child.
std::vector<std::vector<std::shared_ptr<const Record>>> gear_cycles(const Snapshot& content);

} // namespace creel
