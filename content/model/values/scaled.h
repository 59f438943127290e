#pragma once

#include "content/model/values/decimal.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace creel {

/// An effect that may grow with the angler. It is written as a whole number, or as its parts in { }.
struct Scaled {
    static constexpr Range rate_bounds{Decimal::whole(-100), 100_dec};

    Decimal base;
    Decimal per_level;
    Decimal per_luck;

    /// Rounded down, after it is multiplied.
    int at(int level, int luck, int times = 1) const {
        constexpr std::int64_t most = 100'000'000;
        const auto sum =
            (base.thousandths + (per_level.thousandths * level) + (per_luck.thousandths * luck)) * times;
        return static_cast<int>(
            std::clamp((sum - (sum < 0 ? Decimal::one - 1 : 0)) / Decimal::one, -most, most));
    }

    bool operator==(const Scaled&) const = default;
};

/// By key.
inline constexpr std::array<std::pair<std::string_view, Decimal Scaled::*>, 3> scaled_parts{
    {{"base", &Scaled::base}, {"per_level", &Scaled::per_level}, {"per_luck", &Scaled::per_luck}}};

} // namespace creel
