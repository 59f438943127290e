#pragma once

#include "runtime/analysis/solver/line.h"

namespace creel {

/// `69.9%`. A chance that is neither 0 nor 1 is never shown as 0% or 100%.
std::string percent_text(double chance);

/// "yank toward angler", "block A".
Message action_words(const Action& action);

/// What the angler does, and in which beat: "beat 2: block A; beat 5: cancel". Other beats are waited out.
Message line_text(const Line& line);

} // namespace creel
