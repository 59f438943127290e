#pragma once

#include <string>

namespace creel {

/// A player's own settings, which outlast any game.
struct Settings {
    static constexpr int full_volume = 10;

    bool sound = true;
    int volume = 8;
    /// Of the music and the ambience, as a share of the volume.
    int music_volume = 6;
    bool hints = true;
    bool full_screen = false;
    bool reduced_motion = false;
    bool large_text = false;
    /// The keys and buttons that the player has moved, each as its usual name and its new one: `A=J J=A`.
    std::string bindings;

    bool operator==(const Settings&) const = default;
};

/// Calls `visit(key, member)` for each, so that a platform can store them.
template <class Visitor>
void visit_settings(Settings& settings, const Visitor& visit) {
    visit("sound", settings.sound);
    visit("volume", settings.volume);
    visit("music_volume", settings.music_volume);
    visit("hints", settings.hints);
    visit("full_screen", settings.full_screen);
    visit("reduced_motion", settings.reduced_motion);
    visit("large_text", settings.large_text);
    visit("bindings", settings.bindings);
}

} // namespace creel
