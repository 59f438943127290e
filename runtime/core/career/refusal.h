#pragma once

#include "runtime/core/career/career_input.h"
#include "runtime/core/career/status.h"

namespace creel {

/// Why the input is not allowed now, if it is not. A cast's recording is checked only when it is played.
std::optional<Message> refusal(const CareerStatus& status, const CareerInput& input);

} // namespace creel
