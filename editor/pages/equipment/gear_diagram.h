#pragma once

#include "editor/pages/diagram/diagram.h"

#include <QFontMetrics>

namespace creel {

/// A row for each slot and a column for each tier, with an arrow from each parent.
Diagram gear_diagram(const Snapshot& content, const QFontMetrics& metrics);

/// The tier of the column that a point is in.
int tier_at(const Snapshot& content, const QFontMetrics& metrics, QPointF point);

} // namespace creel
