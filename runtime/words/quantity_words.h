#pragma once

#include "content/model/units.h"
#include "runtime/words/translation.h"

namespace creel {

std::string seconds_text(const Translation& tr, int milliseconds);
std::string points_text(const Translation& tr, std::int64_t count);
/// These give the project's units.
std::string weight_text(const Translation& tr, const Snapshot& content, Decimal weight_lb);
/// Rounded down to a whole number of steps.
std::string depth_text(const Translation& tr, const Snapshot& content, Decimal depth_ft,
                       Decimal step = 0.1_dec);
/// The part of a band that is above the bottom: `3–12.1 m`.
std::string band_text(const Translation& tr, const Snapshot& content, Range band_ft, Decimal bottom_ft);

} // namespace creel
