#pragma once

#include "content/model/schema/schema.h"
#include "content/model/values/colour.h"

namespace creel {

enum class Setting : std::uint8_t {
    automatic,
    river,
    lake,
    coast,
    open_sea,
    marsh,
    ice,
    cave,
    village,
    harbour
};

enum class Footing : std::uint8_t { land, water, bed };

/// Copies of a studio's model, scattered over the scenery.
struct Prop {
    std::string model;
    Footing on = Footing::land;
    Decimal size = 1_dec;
    int count = 3;

    bool operator==(const Prop&) const = default;
    static const Table& table();
};

/// What surrounds a spot or a place. A colour that is left out is the setting's own.
struct Scenery {
    Setting setting = Setting::automatic;
    std::optional<Colour> sky;
    std::optional<Colour> water;
    std::optional<Colour> land;
    std::optional<Colour> rock;
    std::optional<Colour> plants;
    std::vector<Prop> props;
    std::string music;
    std::string ambience;

    bool operator==(const Scenery&) const = default;
    static const Table& table();
};

constexpr FieldSpec scenery_spec(Phrase help) {
    return {.key = "scenery", .label = phrase("Scenery"), .help = help, .was_unknown = true};
}

constexpr FieldSpec picture_spec(Phrase help) {
    return {.key = "picture",
            .label = phrase("Picture"),
            .help = help,
            .was_unknown = true,
            .asset = AssetType::picture};
}

} // namespace creel
