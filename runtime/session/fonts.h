#pragma once

#include "content/model/asset.h"

namespace creel {

/// The files of the font that a game's text is set in. A front end takes what they lack from the system's.
struct Fonts {
    std::string_view regular;
    /// Empty if the front end should embolden the regular one.
    std::string_view bold;
    /// A studio's own, which holds those bytes. Null for the built-in font.
    AssetPtr asset;

    /// It differs when the files do.
    std::size_t id() const { return asset ? asset->fingerprint() : 0; }
};

/// Cabin, which the build takes from Debian's package.
Fonts built_in_fonts();

} // namespace creel
