#pragma once

#include "editor/pages/map/map_scene.h"

#include <QIcon>

class QPainter;

namespace creel {

// What is drawn over the tiles. The painter's origin is the map's corner, and `side` is a cell's, in pixels.

void paint_markers(QPainter& painter, const MapScene& scene, int side);
void paint_path(QPainter& painter, const MapScene& scene, int side);
void paint_blocks(QPainter& painter, const MapScene& scene, int side);
void paint_shades(QPainter& painter, const MapScene& scene, int side);
void paint_traffic(QPainter& painter, const MapScene& scene, int side);
void paint_faults(QPainter& painter, const MapScene& scene, int side);

QIcon marker_icon(const Marker& marker);

} // namespace creel
