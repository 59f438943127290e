#pragma once

#include "editor/pages/map/map_scene.h"

#include <QIcon>

class QPainter;

namespace creel {

// What is drawn over the tiles. The painter's origin is the map's corner, and `side` is a cell's, in pixels.

void paint_markers(QPainter& painter, const MapScene& scene, int side);
/// The fish's moves as arrows: gold where it is yanked. Each action has its beat's number.
void paint_path(QPainter& painter, const MapScene& scene, int side);
void paint_traffic(QPainter& painter, const MapScene& scene, int side);
void paint_faults(QPainter& painter, const MapScene& scene, int side);

QIcon marker_icon(const Marker& marker);

} // namespace creel
