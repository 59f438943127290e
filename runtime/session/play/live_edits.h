#pragma once

#include "runtime/session/play/game.h"

namespace creel {

/// Has a stand-alone game go on with an editor's content. False if it cannot, and must be opened anew.
bool go_on_with(Game& game, const Snapshot& edited);

/// What to tell the player of an edit. None if no record changed.
std::optional<Message> edit_words(const Snapshot& earlier, const Snapshot& edited);

} // namespace creel
