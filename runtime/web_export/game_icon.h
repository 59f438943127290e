#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// A square PNG of the game's most valuable fish. A phone may cut it to a circle.
std::string game_icon(const Snapshot& content, int side);

} // namespace creel
