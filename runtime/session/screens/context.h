#pragma once

#include "runtime/scene/scene_maker.h"
#include "runtime/session/play/preferences.h"
#include "runtime/session/screens/interludes.h"
#include "runtime/session/screens/pictures.h"

namespace creel {

/// What a screen is made from, and what its buttons act on. All that it refers to lives as long as the
/// session.
struct Context {
    Game& game;
    Preferences& preferences;
    Platform& platform;
    const Translation& tr;
    const SceneMaker& scene;
    Pictures& pictures;
    Interludes& interludes;
    /// Opens the form for a bug report.
    Element::Action report_bug;
    Element::Action open_options;
    /// Of the window, over the zoom.
    Vec2 size;
    float zoom = 1;
    bool is_touch = false;

    bool is_landscape() const { return size.x > size.y * 1.2F && size.x >= 560; }
    /// Whether the player has asked for reduced motion.
    bool is_still() const { return preferences.settings().reduced_motion; }
};

/// Of a sheet, which lies below the scene in portrait and beside it in landscape.
inline float sheet_width(const Context& context) {
    return context.is_landscape() ? std::min(380.F, context.size.x / 2) : context.size.x - 16;
}

} // namespace creel
