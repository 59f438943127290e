#pragma once

#include "runtime/scene/views/particles.h"
#include "runtime/scene/views/side_camera.h"
#include "runtime/scene/views/view_parts.h"

namespace creel {

/// Draws a cast on the open lake: the boat, the float and the duel.
class LakeView {
public:
    /// The parts must outlive it.
    explicit LakeView(ViewParts& parts);

    void set_viewport(Vec2 pixels);
    void react(const Event& event);
    /// Moves on by that long.
    Scene draw(float seconds);

    /// Where a side of the duel is in the window.
    Vec2 to_screen(Side side) const;

private:
    /// The one that is fought or was landed, or else the subject. It may be null.
    const Fish* fish_in_view() const;

    /// Returns where its mouth is.
    Vec3 draw_fish(const Fish& fish, float seconds);
    /// `mouth` is that of the fish on the line, if there is one.
    void draw_angler(const std::optional<Vec3>& mouth);

    ViewParts& parts_;
    const Shown& shown_;
    SideCamera camera_;
    Particles particles_;
    Batch scenery_;
    Batch boat_;

    Batch glow_;
    Batch bubbles_;
    std::optional<Surroundings> built_for_;
    Vec3 fish_place_;
    float time_ = 0;
    /// Each fades from 1 to 0.
    float lunge_ = 0;
    float fish_flash_ = 0;
    float boat_flash_ = 0;
    float strike_ = 0;
    bool has_splashed_ = true;
};

} // namespace creel
