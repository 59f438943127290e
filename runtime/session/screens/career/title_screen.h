#pragma once

#include "runtime/session/screens/career/row_page.h"

namespace creel {

/// The game's logo, or else its name and its description, to stand on the scene.
Element game_heading(const Context& context, float width);

/// The heading over the living scene, with a button for each row.
Element title_screen(const Context& context, const std::vector<MenuRow>& rows, RowPage& page);

} // namespace creel
