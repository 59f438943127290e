#include "content/model/values/percent.h"

#include <fmt/core.h>

#include <algorithm>

namespace creel {

std::string percent_text(double chance, std::string_view decimal_mark) {
    auto text = chance > 0 && chance < 0.0001  ? fmt::format("{:.2g}%", 100 * chance)
                : chance < 1 && chance > 0.999 ? fmt::format("{:.7g}%", std::min(100 * chance, 99.99999))
                                               : fmt::format("{:.3g}%", 100 * chance);
    if (const auto point = text.find('.'); point != std::string::npos) {
        text.replace(point, 1, decimal_mark);
    }
    return text;
}

} // namespace creel
