#pragma once

#include "runtime/pipeline/balance/figures.h"
#include "runtime/pipeline/balance/knobs.h"

namespace creel {

/// One field, in all the records that bear on a figure.
struct Lever {
    Message name;
    std::vector<Knob> knobs;
    /// The figure once they are all a quarter less.
    Estimate lowered;
    /// How far that moves it, divided among the spots and bosses that the change would touch.
    double effect = 0;
};

/// Those that move the figure, the best first. None if it was cancelled.
std::optional<std::vector<Lever>> levers_for(const Snapshot& content, const Figure& figure, Gauge& gauge,
                                             const Progress& progress = {});

} // namespace creel
