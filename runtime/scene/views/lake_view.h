#pragma once

#include "runtime/scene/scene.h"
#include "runtime/scene/shown.h"
#include "runtime/scene/views/particles.h"
#include "runtime/scene/views/side_camera.h"

namespace creel {

/// Draws a cast on the open lake: the boat, the float, the duel and the trophy.
class LakeView {
public:
    /// `shown` must outlive it.
    explicit LakeView(const Shown& shown);

    void set_viewport(Vec2 pixels);
    void react(const Event& event);
    /// Moves on by that long.
    Scene draw(float seconds);

    /// Where a side of the duel is in the window.
    Vec2 to_screen(Side side) const;

private:
    /// The one that is fought or was landed, or else the subject. It may be null.
    const Fish* fish_in_view() const;
    bool is_trophy() const;

    /// Returns where its mouth is.
    Vec3 draw_fish(const Fish& fish, float seconds);
    void draw_line_to(const Vec3& end);

    const Shown& shown_;
    SideCamera camera_;
    Particles particles_;
    Batch scenery_;
    Batch boat_;
    Batch bobber_;
    Batch line_;
    Batch fish_;
    Batch glow_;
    Batch bubbles_;
    std::optional<bool> built_for_night_;
    std::optional<FishLook> look_;
    Vec3 fish_place_;
    float time_ = 0;
    /// Each fades from 1 to 0.
    float lunge_ = 0;
    float fish_flash_ = 0;
    float boat_flash_ = 0;
};

} // namespace creel
