#include "content/exchange/tiled/format/projection.h"

#include <algorithm>

namespace creel::tiled {

Projection::Projection(const Node& map)
    : tile_(std::max(1.0, map.number("tilewidth")), std::max(1.0, map.number("tileheight"))),
      is_isometric_(folded(map.text("orientation")) == u"isometric") {}

QPointF Projection::from_object(QPointF pixels) const {
    return {pixels.x() / (is_isometric_ ? tile_.y() : tile_.x()), pixels.y() / tile_.y()};
}

QPointF Projection::from_screen(QPointF pixels) const {
    const QPointF tiles(pixels.x() / tile_.x(), pixels.y() / tile_.y());
    return is_isometric_ ? QPointF(tiles.y() + tiles.x(), tiles.y() - tiles.x()) : tiles;
}

QPointF Projection::to_screen(QPointF cells) const {
    const auto tiles = is_isometric_ ? QPointF(cells.x() - cells.y(), cells.x() + cells.y()) / 2 : cells;
    return {tiles.x() * tile_.x(), tiles.y() * tile_.y()};
}

QPointF Projection::displacement(QPointF picture_size, QPointF offset) const {
    // A picture starts at its cell's bottom left corner.
    const QPointF spare(std::max(0.0, picture_size.x() - tile_.x()),
                        std::max(0.0, picture_size.y() - tile_.y()));
    return {std::max(offset.x(), std::min(0.0, offset.x() + spare.x())),
            std::min(offset.y(), std::max(0.0, offset.y() - spare.y()))};
}

} // namespace creel::tiled
