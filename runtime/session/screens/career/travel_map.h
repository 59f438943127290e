#pragma once

#include "runtime/session/screens/career/rows.h"

namespace creel {

/// The places and their roads. `rows` are the map page's, and `pressing` gives what a row's button does.
Element travel_map(const CareerStatus& status, const std::vector<MenuRow>& rows, std::size_t current,
                   float width, const std::function<Element::Action(std::size_t)>& pressing);

} // namespace creel
