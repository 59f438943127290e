#pragma once

#include "runtime/player/screen/screen_node.h"

namespace creel {

/// Gives a node this place, and each of its descendants theirs, as `Layout` describes.
void lay_out(ScreenNode& node, const QRectF& place);

} // namespace creel
