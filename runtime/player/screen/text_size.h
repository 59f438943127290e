#pragma once

#include "runtime/player/screen/screen_node.h"

namespace creel {

QFont font_of(const ScreenNode& text);
/// Smaller, if the text would not fit otherwise and its look allows that.
QFont fitted_font(const ScreenNode& text, float width);
/// When it may be at most that wide.
QSizeF text_size(const ScreenNode& text, float width);

} // namespace creel
