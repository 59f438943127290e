#pragma once

#include "runtime/core/career/career_input.h"

#include <variant>

namespace creel {

/// The last line of a cast: it was played to its end, or stopped at this tick.
struct CastEnd {
    int tick = 0;
    bool is_played_out = false;

    bool operator==(const CastEnd&) const = default;
};

/// One line of a playtest's inputs, such as `travel millbridge`, `cast heron_bend`, `120 yank cancel` or `480
/// end`. A cast's line has no recording: its inputs follow it.
using InputLine = std::variant<CareerInput, TimedInput, CastEnd>;

std::string line_text(const InputLine& line);
/// None unless the text is just what `line_text` would write.
std::optional<InputLine> parse_line(const std::string& text);

} // namespace creel
