#pragma once

#include "content/model/kinds/cues.h"
#include "runtime/core/career/career_input.h"
#include "runtime/session/sound/sound_loop.h"

namespace creel {

/// Mono.
std::vector<std::int16_t> built_in_samples(Cue cue);

std::optional<Cue> cue_for(const Event& event);
/// The grandest of a career's news.
std::optional<Cue> cue_for(const CareerLog& news);

} // namespace creel
