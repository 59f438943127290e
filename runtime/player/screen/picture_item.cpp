#include "runtime/player/screen/picture_item.h"

#include "runtime/player/qt_pictures.h"

#include <QPainter>

namespace creel {

void PictureItem::set_image(const ImagePtr& image) {
    if (image != image_) {
        image_ = image;
        setTextureSize({image->width, image->height});
        update();
    }
}

void PictureItem::paint(QPainter* painter) {
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->drawImage(boundingRect(), to_qimage(*image_));
}

} // namespace creel
