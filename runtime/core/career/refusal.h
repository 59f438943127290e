#pragma once

#include "runtime/core/career/career_input.h"
#include "runtime/core/career/standing.h"

namespace creel {

/// Why the input is not allowed now, if it is not. A cast's recording is checked only when it is played.
std::optional<Message> refusal(const Standing& standing, const CareerInput& input);

} // namespace creel
