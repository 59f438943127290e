#pragma once

#include "runtime/session/screens/career/rows.h"

namespace creel {

/// One row of a page, in a list of that width. `press` is for its button.
Element row_element(const Translation& tr, const MenuRow& entry, bool is_current, float width,
                    Element::Action press);

} // namespace creel
