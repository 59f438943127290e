#pragma once

#include "content/model/findings/message.h"

namespace creel {

/// `69.9%`, for a chance from 0 to 1. One that is neither is never shown as 0% or 100%.
Numeral percent_text(double chance);

} // namespace creel
