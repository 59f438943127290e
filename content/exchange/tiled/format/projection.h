#pragma once

#include "content/exchange/tiled/format/node.h"

#include <QPointF>

namespace creel::tiled {

/// How a map turns pixels into cells.
class Projection {
public:
    explicit Projection(const Node& map);

    bool is_isometric() const { return is_isometric_; }
    /// Of a cell, in pixels.
    QPointF cell_size() const { return tile_; }
    /// Of an object's own figures.
    QPointF from_object(QPointF pixels) const;
    /// Of a distance as it is drawn.
    QPointF from_screen(QPointF pixels) const;
    QPointF to_screen(QPointF cells) const;
    /// How far a tileset's drawing offset takes a picture off its cell, in pixels. A picture that is larger
    /// than a cell stays on it for as long as it covers it: such an offset only lines the picture up.
    QPointF displacement(QPointF picture_size, QPointF offset) const;

private:
    QPointF tile_;
    bool is_isometric_;
};

} // namespace creel::tiled
