#pragma once

#include "runtime/scene/views/particles.h"
#include "runtime/scene/views/side_camera.h"
#include "runtime/scene/views/view_parts.h"

namespace creel {

/// Draws the water column from the side: a dive, a fish's band, or a fish close up.
class DiveView {
public:
    /// The parts must outlive it.
    explicit DiveView(ViewParts& parts);

    void set_viewport(Vec2 pixels);
    /// The game has changed by more than the passing of time.
    void follow();
    void react(const Event& event);
    /// Moves on by that long.
    Scene draw(float seconds);

    const SideCamera& camera() const { return camera_; }
    /// The x in feet under a point of the window.
    float feet_at(float pixel_x) const;

private:
    /// The water on screen: the spot's, or a shallow pool for a close-up.
    const Column& column() const;
    /// The fish whose band is picked out, or null.
    const Fish* picked_fish() const;
    bool shows_cast() const;
    Vec3 hook_position() const;
    SideCamera::Shot shot() const;

    void draw_scenery();
    void draw_swimmers();
    void draw_band(const Fish& fish);
    void draw_portrait(const Fish& fish);
    void draw_tackle();
    void draw_line(const Vec3& from, const Vec3& to, float pixels, const Paint& colour);
    void draw_swimmer(const Fish& fish, const Swimmer& swimmer, float tick, float faintness);
    void draw_fish(const Fish& fish, const Acting& acting, Placement placement, float faintness);

    struct SceneryKey {
        std::vector<Layer> layers;
        std::int64_t bottom = 0;
        Decimal width;
        Surroundings around;
        int first_section = 0;
        int last_section = -1;
        bool operator==(const SceneryKey&) const = default;
    };

    ViewParts& parts_;
    const Shown& shown_;
    SideCamera camera_;
    Column pool_;

    Particles particles_;
    Batch scenery_;
    Batch boat_;
    Batch hook_;
    Batch lines_;
    Batch sunlight_;
    Batch glows_;
    Batch bubbles_;
    SceneryKey scenery_key_;
    /// Seconds of showing, for what moves outside the core.
    float time_ = 0;
    /// The spot and the stage that the camera was last aimed for.
    std::pair<std::string, Stage> aimed_for_;
};

} // namespace creel
