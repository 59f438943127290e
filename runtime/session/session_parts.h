#pragma once

#include "runtime/session/input/gamepad_focus.h"
#include "runtime/session/input/mash_guard.h"
#include "runtime/session/input/touch_screen.h"
#include "runtime/session/screens/screens.h"
#include "runtime/session/session.h"
#include "runtime/session/sound/background.h"

namespace creel {

struct Session::Parts {
    Parts(Game::Host host, Platform& machine) : platform(machine), game(host, machine) {}

    Context context() {
        const auto zoom = zoom_for(window, is_touch);
        return {game,
                preferences,
                platform,
                platform.translation(),
                scene,
                pictures,
                screens.interludes,
                [this] { screens.report.open(); },
                [this] { screens.options.open(); },
                window / zoom,
                zoom,
                is_touch};
    }

    /// The game's own, with what the screens and the settings add.
    Shown shown() const {
        auto all = game.shown();
        const auto* interlude = screens.interludes.shown();
        all.considered = screens.fight.considered();
        all.is_still = preferences.settings().reduced_motion;
        if (all.stage == Stage::menu && game.is_in_career()) {
            all.focus = interlude != nullptr && interlude->style == Interlude::Style::speech
                            ? Station::host
                            : screens.career.station();
        }
        return all;
    }

    /// Whether keys and presses go to a cast.
    bool is_casting() const {
        return game.stage() == Stage::playing && !game.is_paused() && screens.interludes.shown() == nullptr;
    }

    Platform& platform;
    Game game;
    Preferences preferences{game, platform};
    std::optional<RankedPlay> ranked;
    std::optional<LeaderboardPages> pages;
    SceneMaker scene;
    Pictures pictures;
    Screens screens{game, platform};
    Vec2 window{480, 720};
    bool is_touch = false;
    /// Whether the window is hidden, or has lost the keyboard.
    bool is_away = false;
    GamepadFocus focus;
    MashGuard guard;
    Stage stage = Stage::blank;
    Screen screen;
    bool is_screen_stale = true;
    /// What to do when each pad that is down comes up, even if it has left the screen by then.
    std::map<std::string, Element::Action> held_pads;
    /// The pad that the pointer or a finger rests on, and what to tell when it leaves.
    std::string looked_at;
    std::function<void(bool)> on_look;
    std::vector<Cue> sounds;
    Background background;
    AssetPtr auditioned;
    std::int64_t polled_second = 0;
    std::vector<Connection> connections;
};

} // namespace creel
