#pragma once

#include "runtime/session/ranked/ranked_play.h"
#include "runtime/session/screens/context.h"

namespace creel {

/// Whether the dive on screen counts, and what came of it. Between dives, it speaks of the last run. None
/// with nothing to say.
Element rank_line(const Context& context, const RankedPlay& play, float font_size);
/// The same, placed over a dive.
Element rank_overlay(const Context& context, const RankedPlay& play);

} // namespace creel
