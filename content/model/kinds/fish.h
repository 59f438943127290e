#pragma once

#include "content/model/kind.h"
#include "content/model/kinds/duel_rules.h"
#include "content/model/kinds/fish_tile.h"
#include "content/model/limits.h"
#include "content/model/values/colour.h"

namespace creel {

enum class BiteTime : std::uint8_t { any, day, night };
enum class Taste : std::uint8_t { none, meat, insect, fruit };
enum class BodyShape : std::uint8_t {
    perch,
    slender,
    round,
    long_jaw,
    whiskered,
    armoured,
    torpedo,
    billed,
    eel,
    angler
};
enum class Pattern : std::uint8_t { plain, bars, stripe, spots };

enum class Heading : std::uint8_t { longest, plus_x, minus_x, plus_z, minus_z };

class Asset;

struct FishLook {
    BodyShape shape = BodyShape::perch;
    Colour colour{0x5b8aa6};
    Colour belly_colour{0xe6ecee};
    Colour fin_colour{0x3f647d};
    Pattern pattern = Pattern::plain;
    Colour pattern_colour{0x27404f};
    Decimal glow;
    std::string model;
    Heading heading = Heading::longest;
    /// No field: the snapshot puts here what `model` names. Null without one, or when it is missing.
    std::shared_ptr<const Asset> asset;

    bool operator==(const FishLook&) const = default;
    static const Table& table();
};

struct Fish : Common {
    int tier = 1;
    Decimal weight_lb = 1_dec;
    Decimal weight_spread;
    Decimal rarity = 1_dec;
    int points = 0;
    int price = 0;
    Range depth_ft{0_dec, limits::depth_ft};
    BiteTime time = BiteTime::any;
    Taste likes = Taste::none;
    int rank = 1;
    bool mythic = false;
    FishTile tile;
    FishDuel duel;
    FishLook look;

    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
