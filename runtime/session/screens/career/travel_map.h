#pragma once

#include "runtime/session/screens/career/rows.h"

namespace creel {

/// The map of this size, on which a place can be tapped to choose its row.
Element travel_map(const Context& context, const std::vector<MenuRow>& rows, std::size_t current, Vec2 size,
                   const std::function<Element::Action(std::size_t)>& choosing);

/// The angler crosses the map, along these places.
Interlude journey(const std::vector<std::string>& route);

/// What the map takes of the window, beside or above its list.
Rect map_area(const Context& context);

} // namespace creel
