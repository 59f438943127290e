#pragma once

#include "runtime/scene/art/place_art.h"
#include "runtime/scene/views/tilted_camera.h"
#include "runtime/scene/views/view_parts.h"

namespace creel {

/// Draws a place with its people, the title's scene, and the angler who holds up a catch.
class PlaceView {
public:
    /// The parts must outlive it.
    explicit PlaceView(ViewParts& parts);

    /// `room` is the part of the window that no panel covers.
    void set_viewport(Vec2 pixels, const Rect& room) { goal_.set_viewport(pixels, room); }
    /// The next frame jumps to where things are, instead of gliding.
    void cut() { cuts_ = true; }
    /// Moves on by that long.
    Scene draw(float seconds);

    /// Where a station's foot and its top are, once the camera shows a whole place in this room.
    static std::pair<Vec2, Vec2> ends_of(Station station, Vec2 viewport, const Rect& room);

private:
    void aim();
    void build();
    void draw_people();
    void draw_angler();
    void draw_trophy(const Fish& fish);
    void draw_water_life();

    ViewParts& parts_;
    const Shown& shown_;
    TiltedCamera goal_;
    TiltedCamera camera_;
    PlaceScenery place_;
    std::string place_id_;
    Batch scenery_;
    Batch host_;
    Batch rival_;
    Batch ripples_;
    Batch glows_;
    Batch rays_;
    /// For how long the catch has been held up.
    float trophy_seconds_ = 0;
    bool cuts_ = true;
};

} // namespace creel
