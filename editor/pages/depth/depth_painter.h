#pragma once

#include "editor/pages/depth/depth_layout.h"

class QPainter;
class QPalette;

namespace creel {

/// What is picked out on the chart.
struct DepthMarks {
    std::optional<std::size_t> selected;
    /// The grip under the pointer, or being dragged.
    std::optional<Hold> hold;
    /// Where the odds are read out.
    std::optional<Decimal> depth_ft;
};

void paint_depth_chart(QPainter& painter, const QPalette& palette, const DepthScene& scene,
                       const DepthLayout& layout, const DepthMarks& marks);

} // namespace creel
