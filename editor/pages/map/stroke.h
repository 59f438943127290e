#pragma once

#include "content/model/findings/message.h"
#include "content/model/values/grid.h"

namespace creel {

enum class Tool : std::uint8_t { brush, line, rectangle, fill, flow, picker, mover, block_point };

constexpr bool paints(Tool tool) {
    return tool <= Tool::fill;
}

/// One use of a tool that paints, from the press to the release. It works on a copy of the map.
class Stroke {
public:
    Stroke(Tool tool, Grid map, Grid stamp, Cell from);

    void move_to(Cell cell);
    const Grid& result() const { return result_; }
    /// For the undo step. It takes the record's name.
    Phrase label() const;

private:
    Tool tool_;
    Grid before_;
    Grid stamp_;
    Cell from_;
    Cell last_;
    Grid result_;
};

} // namespace creel
