#pragma once

#include "content/art/image.h"

#include <QQuickPaintedItem>

namespace creel {

class PictureItem : public QQuickPaintedItem {
public:
    void set_image(const ImagePtr& image);
    void paint(QPainter* painter) override;

private:
    ImagePtr image_;
};

} // namespace creel
