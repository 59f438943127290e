#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// What tells a game from others, in every version and language: the project's id, or else its name.
std::string game_id(const Snapshot& content);

/// The project's name as it is written, whatever language it is shown in.
std::string game_name(const Snapshot& content);

/// The content as a new game, with a random id.
Snapshot with_new_game_id(const Snapshot& content);

/// Whether `with_new_game_id` could have made it.
bool is_random_game_id(std::string_view id);

} // namespace creel
