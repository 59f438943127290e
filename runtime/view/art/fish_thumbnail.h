#pragma once

#include "content/model/kinds/fish.h"

#include <QImage>

namespace creel {

/// The fish's own mesh from the side, painted without OpenGL on a clear ground.
QImage fish_thumbnail(const FishLook& look, QSize size);

/// A text that is equal for equal looks, and from which `look_from_code` gives the look back, with its model
/// while anything else holds that.
QString look_code(FishLook look);
FishLook look_from_code(const QString& code);

} // namespace creel
