#pragma once

#include "content/model/kind.h"
#include "content/model/kinds/calendar.h"
#include "content/model/kinds/duel_rules.h"
#include "content/model/kinds/fish_tile.h"
#include "content/model/kinds/model_look.h"
#include "content/model/limits.h"
#include "content/model/values/colour.h"

#include <algorithm>

namespace creel {

enum class BiteTime : std::uint8_t { any, day, night };
/// A project's own bait types follow these.
// NOLINTNEXTLINE(performance-enum-size): a project may add more than a byte holds.
enum class Taste : std::uint16_t { none, meat, insect, fruit };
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
    Clips clips;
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
    BiteTimes when;
    std::vector<Taste> likes;
    int rank = 1;
    bool mythic = false;
    FishTile tile;
    FishDuel duel;
    FishLook look;

    bool has_a_taste_for(Taste bait) const {
        return bait != Taste::none && std::ranges::count(likes, bait) > 0;
    }

    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
