#pragma once

#include "runtime/session/input/bindings.h"
#include "runtime/session/play/game.h"

namespace creel {

/// The player's settings and language.
class Preferences {
public:
    Preferences(Game& game, Platform& platform)
        : game_(game), platform_(platform), settings_(platform.settings()) {}

    Signal<> changed;

    const Settings& settings() const { return settings_; }
    Bindings bindings() const { return Bindings(settings_.bindings); }
    void change(const std::function<void(Settings&)>& edit);
    void toggle(bool Settings::* which);

    std::string language_name() const;
    /// Goes round the interface's languages and the content's.
    void next_language();

private:
    std::vector<Language> languages() const;

    Game& game_;
    Platform& platform_;
    Settings settings_;
};

} // namespace creel
