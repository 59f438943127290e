#pragma once

#include <span>
#include <vector>

namespace creel {

/// Asks that the sum of `slopes[i]` × `point[i]` lie from `low` to `high`.
struct LinearBound {
    std::vector<double> slopes;
    double low = 0;
    double high = 0;
};

/// The point within the box that keeps the bounds and is nearest to 0. Where they cannot all be kept, it
/// misses them as little as it can.
std::vector<double> nearest_point(std::span<const LinearBound> bounds,
                                  std::span<const std::pair<double, double>> box);

} // namespace creel
