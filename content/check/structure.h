#pragma once

#include "content/model/findings/finding.h"

namespace creel {

/// Runs every structural check on every record: what can be told without the rules of the game.
void check_structure(const Snapshot& content, Report& report);

/// The bounds and goals of the project's targets. No pack is refused for them.
void check_game_targets(const Snapshot& content, Report& report);

/// Whether every record was read whole, and names only what is there. Checks of the career need that.
bool is_sound(const Snapshot& content);

/// The errors that keep a record from being played: its own, and those of all that it uses. Drafts count too.
Findings errors_in_use(const Snapshot& content, const RecordPtr& record);

} // namespace creel
