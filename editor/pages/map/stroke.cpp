#include "editor/pages/map/stroke.h"

#include "content/model/edit/grid_shapes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace creel {

Stroke::Stroke(Tool tool, Grid map, Grid stamp, Cell from)
    : tool_(tool), before_(std::move(map)), stamp_(std::move(stamp)), from_(from), last_(from),
      result_(before_) {
    move_to(from);
}

void Stroke::move_to(Cell cell) {
    if (tool_ != Tool::brush) {
        result_ = before_;
    }
    if (tool_ == Tool::fill) {
        pave(result_, stamp_, region_around(before_, cell), cell);
    } else if (tool_ == Tool::rectangle) {
        // The pointer may be far off a map that is zoomed out.
        const auto near_map = [this](Cell corner) {
            return Cell{std::clamp(corner.x, -1, before_.width()),
                        std::clamp(corner.y, -1, before_.height())};
        };
        pave(result_, stamp_, rectangle_between(near_map(from_), near_map(cell)),
             {std::min(from_.x, cell.x), std::min(from_.y, cell.y)});
    } else {
        for (const auto step : line_between(tool_ == Tool::brush ? last_ : from_, cell)) {
            stamp_at(result_, stamp_, step);
        }
    }
    last_ = cell;
}

Phrase Stroke::label() const {
    constexpr std::array labels{phrase("Paint on %1"), phrase("Draw a line on %1"),
                                phrase("Draw a rectangle on %1"), phrase("Fill part of %1")};
    return labels.at(static_cast<std::size_t>(tool_));
}

} // namespace creel
