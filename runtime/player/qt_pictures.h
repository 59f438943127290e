#pragma once

#include "content/art/image.h"
#include "runtime/scene/mesh.h"

#include <QColor>
#include <QImage>

#include <algorithm>

namespace creel {

inline QImage to_qimage(const Image& image) {
    return QImage(image.rgba.data(), image.width, image.height, QImage::Format_RGBA8888).copy();
}

inline QColor to_qcolor(const Paint& colour) {
    QColor converted(colour_of(colour).rgb);
    converted.setAlphaF(std::clamp(colour.w, 0.F, 1.F));
    return converted;
}

} // namespace creel
