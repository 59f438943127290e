#include "content/model/values/percent.h"

#include <fmt/core.h>

#include <algorithm>

namespace creel {

Numeral percent_text(double chance) {
    return {chance > 0 && chance < 0.0001  ? fmt::format("{:.2g}%", 100 * chance)
            : chance < 1 && chance > 0.999 ? fmt::format("{:.7g}%", std::min(100 * chance, 99.99999))
                                           : fmt::format("{:.3g}%", 100 * chance)};
}

} // namespace creel
