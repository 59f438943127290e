#pragma once

#include "content/model/kind.h"
#include "content/model/values/colour.h"

namespace creel {

enum class Terrain : std::uint8_t {
    automatic,
    water,
    shallows,
    current,
    weeds,
    lilies,
    den,
    snag,
    rock,
    bank,
    gate
};

enum class Flow : std::uint8_t { none, north, east, south, west };

struct TileLook {
    Terrain terrain = Terrain::automatic;
    std::optional<Colour> colour;
    std::string model;

    static const Table& table();
};

/// What a tile does in a fight.
struct TileEffects {
    bool passable = true;
    int drain = 0;
    int snag = 0;
    Flow flow = Flow::none;
    std::string becomes;

    bool operator==(const TileEffects&) const = default;
};

struct Tile : Common, TileEffects {
    TileLook look;

    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
