#include "runtime/session/input/touch_screen.h"

#include "runtime/session/screens/elements.h"

#include <glm/common.hpp>

#include <algorithm>

namespace creel {

float zoom_for(Vec2 window, bool is_touch) {
    // The screens fit a square with this side.
    constexpr float least_side = 330;
    const auto usual =
        std::max(std::min(1.F, window.x / least_side), std::min(window.x / 400, window.y / 560));
    return is_touch ? std::max(usual, std::min({window.x / least_side, window.y / least_side, 1.3F})) : usual;
}

void fit_for_thumbs(Element& element, float zoom) {
    // What Apple's guidelines and WCAG's level AAA ask for.
    constexpr float thumb_pixels = 44;
    std::erase_if(element.children, [](const Element& child) { return child.identifier == key_hint_id; });
    if (element.is_pressable()) {
        element.layout.least = glm::max(element.layout.least, Vec2(thumb_pixels / zoom));
    }
    for (auto& child : element.children) {
        fit_for_thumbs(child, zoom);
        if (auto& layout = element.layout; child.is_pressable() && layout.flow == Layout::Flow::row) {
            layout.least.y = std::max(layout.least.y, child.layout.least.y + (2 * layout.padding.y));
        }
    }
}

} // namespace creel
