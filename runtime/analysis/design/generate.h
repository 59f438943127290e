#pragma once

#include "runtime/analysis/design/map_search.h"

namespace creel {

struct Generation {
    std::uint32_t seed = 1;
    /// It makes at most this many, over all of its searches.
    std::size_t tries = 24'000;
    /// How many different maps are wanted.
    std::size_t count = 1;
    /// Cells that stay as they are.
    std::vector<Cell> kept;
    /// The grounds to paint with. With none, it takes the brief's whole palette.
    std::vector<std::uint8_t> palette;
    /// With 0 it takes every core. The maps do not depend on it.
    std::size_t threads = 0;
};

struct Generated {
    /// Those that meet the brief, the best first.
    std::vector<FoundMap> maps;
    /// If there are none.
    std::optional<FoundMap> nearest;
    /// By the searches that counted.
    std::size_t judged = 0;
};

/// Repaints a boss's map until it meets the brief. It keeps the size, the markers and the switches. `found`
/// hears of maps as they come, from any thread. None if it was cancelled.
std::optional<Generated> generate(Brief brief, const Generation& asked, const Progress& progress = {},
                                  const std::function<void(const FoundMap&)>& found = {});

} // namespace creel
