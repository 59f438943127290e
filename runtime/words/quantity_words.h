#pragma once

#include "runtime/words/translation.h"

namespace creel {

std::string seconds_text(const Translation& tr, int milliseconds);
std::string points_text(const Translation& tr, std::int64_t count);
std::string pounds_text(const Translation& tr, Decimal weight);

} // namespace creel
