#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// What to do in this beat of a first fight, and why.
struct Lesson {
    Action action;
    std::string words;
};

/// Whether this is a career's first tile fight, in which each beat waits for the player.
bool is_coached(const Game& game, const Settings& settings);
/// Whether such a fight stands still now.
bool awaits_pupil(const Game& game, const Settings& settings);

Lesson lesson_for(const Context& context, const FightSetup& fight, const FightProgress& fight_progress);

} // namespace creel
