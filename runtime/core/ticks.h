#pragma once

#include "content/model/values/decimal.h"

namespace creel {

inline constexpr int ticks_per_second = 50;
inline constexpr int tick_ms = 1000 / ticks_per_second;

/// Rounded up to whole ticks.
constexpr int ticks_in(int milliseconds) {
    return (milliseconds + tick_ms - 1) / tick_ms;
}

/// The thousandths of a foot that a speed covers in one tick.
constexpr std::int64_t per_tick(Decimal ft_per_s) {
    return ft_per_s.thousandths / ticks_per_second;
}

} // namespace creel
