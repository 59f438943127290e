#pragma once

#include "content/model/kinds/yank.h"

namespace creel {

/// Something that a boss may be meant to need, and that a proof takes away.
struct Tactic {
    enum class Type : std::uint8_t { yank, yank_kind, block, second_block, flow, wear, gear, tile, switched };

    /// In the order of their types.
    static constexpr std::array prefixes{IdPrefix{"gear:", "gear"}, IdPrefix{"tile:", "tiles", 2},
                                         IdPrefix{"switch:", {}, 2}};
    /// Those without an id. The yanks are in the order of their enum.
    static constexpr std::array choices{
        Choice{"yank", phrase("A yank")},
        Choice{"yank:toward_angler", phrase("A yank toward the angler")},
        Choice{"yank:toward_centre", phrase("A yank toward the centre")},
        Choice{"yank:cancel", phrase("A cancel")},
        Choice{"yank:away_from_centre", phrase("A yank away from the centre")},
        Choice{"yank:combo", phrase("A combo")},
        Choice{"yank:away_from_angler", phrase("A yank away from the angler")},
        Choice{"block", phrase("A block")},
        Choice{"second_block", phrase("A second block")},
        Choice{"flow", phrase("The flow"), 2},
        Choice{"wear", phrase("The wear of tiles"), 2}};

    Type type = Type::yank;
    Yank kind = Yank::toward_angler;
    /// Of the gear, the tile or the switch.
    std::string id;

    static std::optional<Tactic> parse(std::string_view text);
    /// As a boss lists it.
    std::string text() const;
    /// For use within a sentence: "a second block", or the gear's name.
    Message::Argument name(const Snapshot& content) const;

    bool operator==(const Tactic&) const = default;
};

} // namespace creel
