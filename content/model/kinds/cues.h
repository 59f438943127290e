#pragma once

#include "content/model/schema/schema.h"

#include <array>

namespace creel {

/// A short sound that something in the game makes.
enum class Cue : std::uint8_t {
    cast,
    splash,
    bite,
    tug,
    knock,
    die,
    hit,
    landed,
    lost,
    coins,
    gift,
    refusal,
    swish,
    tear,
    switch_on,
    switch_off,
    talk,
    entrance,
    fanfare
};

/// As the enum spells it.
std::string_view name_of(Cue cue);
std::optional<Cue> cue_named(std::string_view name);

/// A studio's own sounds. Its table has a field for each cue, in their order.
struct CueSounds {
    std::array<std::string, static_cast<std::size_t>(Cue::fanfare) + 1> files;

    const std::string& of(Cue cue) const { return files.at(static_cast<std::size_t>(cue)); }
    static const Table& table();
};

} // namespace creel
