#pragma once

#include "runtime/core/dive/column.h"
#include "runtime/scene/surroundings.h"

namespace creel {

/// From the core's thousandths.
inline float feet(std::int64_t thousandths) {
    return static_cast<float>(thousandths) / Decimal::one;
}

/// How much of the light reaches a depth, from 1 down to a floor at which fish still show.
float daylight(float depth_ft, bool night);

/// The layers' colours, blended at their edges and darkened by depth. Where no layer has a colour of its own,
/// the water is the scenery's.
Paint water_colour(const Column& column, float depth_ft, const Surroundings& around);

} // namespace creel
