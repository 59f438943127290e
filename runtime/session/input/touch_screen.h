#pragma once

#include "runtime/session/screen.h"

namespace creel {

/// What the screens are enlarged by in a window of this size. A touch screen gets them as large as they go.
float zoom_for(Vec2 window, bool is_touch);

/// Makes every button large enough for a thumb, and leaves out the names of keys.
void fit_for_thumbs(Element& element, float zoom);

} // namespace creel
