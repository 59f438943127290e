#pragma once

#include "runtime/scene/scene.h"

namespace creel {

/// Looks down on the board at a slant, from as near as shows all that it is asked to.
class BoardCamera {
public:
    /// `room` is the part of the viewport that no panel covers.
    void set_viewport(Vec2 pixels, const Rect& room);
    /// `ground` is in x and z. A share of 1 cuts to the new view, and less glides toward it.
    void frame(const Rect& ground, float share);

    Camera camera() const;
    Vec2 to_screen(const Vec3& point) const { return project(position_, point); }
    /// The x and z of the water that a pixel shows.
    Vec2 to_ground(Vec2 pixel) const;

private:
    Vec2 project(const Vec3& eye, const Vec3& point) const;
    /// Where a rectangle of ground is on the screen.
    Rect project(const Vec3& eye, const Rect& ground) const;
    float focal_length() const;

    Vec2 viewport_{480, 720};
    Rect room_{{}, viewport_};
    Vec3 position_{0, 20, 12};
};

} // namespace creel
