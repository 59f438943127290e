#pragma once

#include "runtime/session/screens/career/career_menu.h"
#include "runtime/session/screens/career/story.h"
#include "runtime/session/screens/cast/fight_screen.h"
#include "runtime/session/screens/cast/lake_screen.h"
#include "runtime/session/screens/cast/popups.h"
#include "runtime/session/screens/forms/link_overlay.h"
#include "runtime/session/screens/forms/options_menu.h"
#include "runtime/session/screens/forms/report_form.h"
#include "runtime/session/screens/free_play/choice_menu.h"
#include "runtime/session/screens/ranked/leaderboard_menu.h"

namespace creel {

/// All the screens, with what they remember. It picks those that the game's state calls for, and lays them
/// over each other.
struct Screens {
    Screens(Game& game, Platform& platform)
        : career(game.career_play()), choices(game), fight(game), report(game, platform) {}

    CareerMenu career;
    ChoiceMenu choices;
    FightScreen fight;
    LakeScreen lake;
    Popups popups;
    Interludes interludes;
    Story story;
    OptionsMenu options;
    ReportForm report;
    LinkOverlay link;
    /// Both are set once the game has a leaderboard.
    const RankedPlay* ranked = nullptr;
    std::optional<LeaderboardMenu> leaderboard;

    Element build(const Context& context);

private:
    Element main_screen(const Context& context);
    Element menu_screen(const Context& context);
};

} // namespace creel
