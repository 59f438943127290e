#include "runtime/pipeline/balance/nearest_point.h"

#include <algorithm>
#include <numeric>

namespace creel {

// Coordinate ascent on the dual problem, which has one unknown for each bound, however many knobs there are.
std::vector<double> nearest_point(std::span<const LinearBound> bounds,
                                  std::span<const std::pair<double, double>> box) {
    constexpr int sweeps = 400;
    // Keeps the pull of a bound that cannot be kept finite.
    constexpr double give = 1e-3;
    std::vector<double> pulls(bounds.size());
    std::vector<double> free(box.size());
    std::vector<double> point(box.size());
    const auto settle = [&] {
        for (std::size_t axis = 0; axis < box.size(); ++axis) {
            point[axis] = std::clamp(free[axis], box[axis].first, box[axis].second);
        }
    };
    settle();
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t index = 0; index < bounds.size(); ++index) {
            const auto& [slopes, low, high] = bounds[index];
            const auto steepness = std::inner_product(slopes.begin(), slopes.end(), slopes.begin(), 0.0);
            const auto unpulled = std::inner_product(slopes.begin(), slopes.end(), point.begin(), 0.0) -
                                  (pulls[index] * steepness);
            const auto pull = (std::clamp(unpulled, low, high) - unpulled) / (steepness + give);
            for (std::size_t axis = 0; axis < box.size(); ++axis) {
                free[axis] += (pull - pulls[index]) * slopes[axis];
            }
            pulls[index] = pull;
            settle();
        }
    }
    return point;
}

} // namespace creel
