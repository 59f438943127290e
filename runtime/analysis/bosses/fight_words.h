#pragma once

#include "runtime/analysis/solver/line.h"

namespace creel {

/// "yank toward angler", "block A".
Message action_words(const Action& action);

/// What the angler does, and in which beat: "beat 2: block A; beat 5: cancel". Other beats are waited out.
Message line_text(const Line& line);

} // namespace creel
