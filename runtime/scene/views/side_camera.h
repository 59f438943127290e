#pragma once

#include "runtime/scene/scene.h"

namespace creel {

/// A level camera that looks at the plane where the fish swim.
class SideCamera {
public:
    /// What should be in view, in feet. The viewport's shape adds to one of the two extents.
    struct Shot {
        float depth = 0;
        /// Where on the screen that depth stands, from 0 at the top to 1 at the bottom.
        float screen_share = 0.5F;
        float height = 0;
        float width = 0;
        /// The seabed, which the camera does not look far beneath.
        float floor = 0;
        /// Whether `depth` is a moving hook, which the camera must not lag behind.
        bool tracks = false;
    };

    void set_viewport(Vec2 pixels) { viewport_ = pixels; }
    void cut_to(const Shot& shot);
    void glide_to(const Shot& shot, float seconds);
    void shake(float strength) { shake_ = strength; }

    Camera camera() const;
    float top() const { return depth_ - (height_ / 2); }
    float bottom() const { return depth_ + (height_ / 2); }
    float pixels_per_foot() const { return viewport_.y / height_; }
    Vec2 to_screen(float x, float depth) const;

private:
    void approach(const Shot& shot, float share);

    Vec2 viewport_{480, 720};
    float subject_depth_ = 0;
    float screen_share_ = 0.5F;
    float depth_ = 0;
    float height_ = 40;
    float shake_ = 0;
};

} // namespace creel
