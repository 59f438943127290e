#pragma once

#include "content/model/kind.h"
#include "content/model/kinds/landing.h"
#include "content/model/kinds/local_fish.h"
#include "content/model/kinds/rules.h"
#include "content/model/kinds/scenery.h"
#include "content/model/kinds/target.h"
#include "content/model/kinds/tile_map.h"
#include "content/model/schema/overrides.h"
#include "content/model/values/colour.h"

namespace creel {

enum class Hooking : std::uint8_t { dive, bait, dice, range };

constexpr bool rolls_dice(Hooking hooking) {
    return hooking == Hooking::dice || hooking == Hooking::range;
}

/// A piece of gear that a beaten fish may leave.
struct Drop {
    std::string gear;
    int min_rank = 1;
    int min_level = 1;

    static const Table& table();
};

/// A named stretch of a dive's water. Where layers overlap, the first one listed holds.
struct Layer {
    std::string name;
    Range depth_ft{0_dec, 100_dec};
    Decimal density = 1_dec;
    Colour colour{0x1f86ad};

    bool operator==(const Layer&) const = default;
    static const Table& table();
};

struct Spot : Common {
    Hooking hooking = Hooking::dive;
    Landing landing = Landing::instant;
    int tier = 1;
    Decimal depth_ft = 100_dec;
    std::vector<std::string> fish;
    std::vector<Overrides<LocalFish>> fish_overrides;
    std::vector<Layer> layers;
    std::optional<TileMap> map;
    std::vector<Drop> drops;
    Overrides<Rules> rules;
    std::vector<Target> targets;
    Scenery scenery;

    bool lists(std::string_view fish_id) const;

    static const Kind& kind();
    static const Table& table();
};

/// The rules that hold at a spot.
Rules spot_rules(const Snapshot& content, const Spot& spot);

} // namespace creel
