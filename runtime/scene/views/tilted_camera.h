#pragma once

#include "runtime/scene/scene.h"

namespace creel {

/// Looks down at a slant, from as near as shows all that it is asked to.
class TiltedCamera {
public:
    /// `room` is the part of the viewport that no panel covers.
    void set_viewport(Vec2 pixels, const Rect& room);
    Vec2 viewport() const { return viewport_; }
    const Rect& room() const { return room_; }
    /// `ground` is in x and z, and what stands on it is `height` tall. `pitch` is in degrees below the level.
    void frame(const Rect& ground, float height, float pitch);
    /// A share of 1 cuts to the other's view, and less glides toward it.
    void approach(const TiltedCamera& goal, float share);

    Camera camera() const { return {position_, pitch_}; }
    Vec2 to_screen(const Vec3& point) const { return project(position_, point); }
    /// The x and z of the water that a pixel shows.
    Vec2 to_ground(Vec2 pixel) const;
    /// All the ground that it sees, in x and z.
    Rect ground_seen() const;

private:
    Vec3 backwards() const;
    Vec3 upwards() const;
    Vec2 project(const Vec3& eye, const Vec3& point) const;
    /// Where a box is on the screen.
    Rect project(const Vec3& eye, const Rect& ground, float height) const;
    float focal_length() const;

    Vec2 viewport_{480, 720};
    Rect room_{{}, viewport_};
    Vec3 position_{0, 20, 12};
    float pitch_ = 58;
};

} // namespace creel
