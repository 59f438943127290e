#pragma once

#include "editor/pages/diagram/diagram.h"

class QPainter;
class QPalette;

namespace creel {

void paint_diagram(QPainter& painter, const QPalette& palette, const Diagram& diagram, const QRectF& exposed,
                   const RecordKey& selected);
void paint_node(QPainter& painter, const QPalette& palette, const Diagram::Node& node, bool is_selected);

} // namespace creel
