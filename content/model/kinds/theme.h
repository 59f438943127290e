#pragma once

#include "content/model/kinds/model_look.h"
#include "content/model/values/colour.h"

namespace creel {

/// How a game's screens look. A colour that is left out is the built-in one, or follows from the others.
struct GameTheme {
    std::optional<Colour> panel;
    std::optional<Colour> button;
    std::optional<Colour> text;
    std::optional<Colour> accent;
    std::string font;
    std::string logo;
    std::string map;

    static const Table& table();
};

struct AnglerLook {
    Colour coat{0xffc533};
    std::string model;
    Heading heading = Heading::plus_z;
    AnglerClips clips;

    static const Table& table();
};

} // namespace creel
