#pragma once

#include "runtime/session/screens/career/row_page.h"

namespace creel {

/// A sign on each station of the place, over the scene. The first row is the next step, and stands by the
/// tabs.
Element place_screen(const Context& context, const std::vector<MenuRow>& rows, RowPage& page, Element tabs);

} // namespace creel
