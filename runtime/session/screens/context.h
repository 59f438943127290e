#pragma once

#include "runtime/scene/scene_maker.h"
#include "runtime/session/play/preferences.h"
#include "runtime/session/screens/elements.h"
#include "runtime/session/screens/fish_pictures.h"

namespace creel {

/// What a screen is made from, and what its buttons act on. All that it refers to lives as long as the
/// session.
struct Context {
    Game& game;
    Preferences& preferences;
    Platform& platform;
    const Translation& tr;
    const SceneMaker& scene;
    FishPictures& pictures;
    /// Opens the form for a bug report.
    Element::Action report_bug;
    /// Of the window, over the zoom.
    Vec2 size;
    float zoom = 1;
    bool is_touch = false;

    bool is_landscape() const { return size.x > size.y * 1.2F && size.x >= 560; }
};

} // namespace creel
