#pragma once

#include "runtime/core/career/career.h"
#include "runtime/core/career/career_input.h"

namespace creel {

/// Some play, from its start: a lone cast, or a stretch of a career.
struct Run {
    /// A lone cast's.
    Angler angler;
    std::uint32_t seed = 0;
    /// In place of those two.
    std::optional<Career> career;
    /// A lone cast has one, which names its spot.
    std::vector<CareerInput> inputs;
};

} // namespace creel
