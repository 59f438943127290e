#pragma once

#include <cstdint>

namespace creel {

/// How a landing went.
enum class Ending : std::uint8_t {
    none,
    landed,
    snagged,
    /// It outlasted the beats or the rounds.
    escaped,
    // The rest are a duel's.
    line_cut,
    fled,
    /// The angler made the death saves.
    survived,
    defeated,
};

} // namespace creel
