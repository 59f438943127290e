#pragma once

#include "runtime/scene/surroundings.h"

namespace creel {

/// Draws the horizon, and what moves before it: birds, rain and snow.
class SkyView {
public:
    /// `where` moves the horizon from the origin.
    void draw_horizon(const Surroundings& around, const Placement& where, float time);
    /// On a plane: `area` is in its x and y, and `plane` moves it into the scene.
    void draw_weather(const Surroundings& around, const Rect& area, const Placement& plane, float time);
    /// Rain or snow across all that a camera sees.
    void draw_weather(const Surroundings& around, const Camera& camera, Vec2 viewport, float time);
    void gather_into(Scene& scene);

private:
    std::optional<Surroundings> built_for_;
    Batch horizon_;
    Batch wings_;
    Batch drops_;
    Batch flakes_;
};

} // namespace creel
