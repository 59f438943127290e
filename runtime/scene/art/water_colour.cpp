#include "runtime/scene/art/water_colour.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace creel {

float daylight(float depth_ft, bool night) {
    return (night ? 0.55F : 1.F) * (0.24F + (0.76F * std::exp(-std::max(0.F, depth_ft) / 58)));
}

Paint water_colour(const Column& column, float depth_ft, const Surroundings& around) {
    const bool night = around.is_dark();
    constexpr std::array offsets{-6.F, -3.F, 0.F, 3.F, 6.F};
    Paint sum;
    for (const auto offset : offsets) {
        const auto* layer = column.layer_at(
            std::clamp<std::int64_t>(Decimal::nearest(depth_ft + offset).thousandths, 0, column.bottom));
        sum += paint(layer != nullptr && layer->colour != Layer{}.colour ? layer->colour : around.water);
    }
    const auto hue = mix(sum / static_cast<float>(offsets.size()), paint({0x2a3f9a}), night ? 0.4F : 0);
    return brightened(hue, daylight(depth_ft, night) *
                               (1 - (0.16F * std::max(around.cloud_cover(), around.twilight))));
}

} // namespace creel
