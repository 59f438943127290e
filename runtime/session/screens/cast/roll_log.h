#pragma once

#include "runtime/session/screen.h"
#include "runtime/session/screens/cast/roll_words.h"

namespace creel {

inline constexpr float roll_line_height = 32;

/// Rolls with their dice and their sums, the latest last. A die that is still rolling shows `face`. None
/// without any.
Element roll_log(std::string id, const RollLines& lines, int most_in_view, int face = 20);

} // namespace creel
