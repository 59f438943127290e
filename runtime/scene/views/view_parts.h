#pragma once

#include "runtime/scene/views/angler_view.h"
#include "runtime/scene/views/sky_view.h"

namespace creel {

/// What all the views draw with.
struct ViewParts {
    Shown shown;
    Surroundings around;
    ModelBatches models;
    AnglerView angler{shown, models};
    SkyView sky;
    /// Seconds of showing, for what moves outside the core. With reduced motion it stands still.
    float idle_time = 0;
};

} // namespace creel
