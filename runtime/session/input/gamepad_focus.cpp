#include "runtime/session/input/gamepad_focus.h"

#include "runtime/session/screens/theme.h"

#include <algorithm>

namespace creel {
namespace {

struct FocusStop {
    std::string id;
    /// Buttons that stand side by side share a line.
    int line = 0;
    int position = 0;
};

void add_stops(const Element& parent, std::vector<FocusStop>& stops) {
    std::size_t after_sibling = 0;
    for (const auto& child : parent.children) {
        if (child.kind == Element::Kind::modal) {
            stops.clear();
        }
        // A button with no face is a place to click, such as the whole scene.
        if (!child.is_pressable() || !child.is_enabled || child.children.empty()) {
            add_stops(child, stops);
            continue;
        }
        const bool is_beside =
            after_sibling > 0 && after_sibling == stops.size() && parent.layout.flow != Layout::Flow::column;
        const auto last = stops.empty() ? FocusStop{.line = -1} : stops.back();
        stops.push_back(
            {child.identifier, last.line + (is_beside ? 0 : 1), is_beside ? last.position + 1 : 0});
        after_sibling = stops.size();
    }
}

std::vector<FocusStop> stops_of(const Element& root) {
    std::vector<FocusStop> stops;
    add_stops(root, stops);
    return stops;
}

/// The last of a line's stops, up to that position.
std::string stop_at(const std::vector<FocusStop>& stops, int line, int position) {
    std::string id;
    for (const auto& stop : stops) {
        id = stop.line == line && stop.position <= position ? stop.id : id;
    }
    return id;
}

bool ring(Element& element, const std::string& id) {
    if (element.identifier == id && element.is_pressable()) {
        element.look.border = theme::text;
        element.look.border_width = 3;
        return true;
    }
    const auto holder =
        std::ranges::find_if(element.children, [&id](Element& child) { return ring(child, id); });
    if (holder != element.children.end() && element.kind == Element::Kind::list) {
        for (auto& child : element.children) {
            child.is_current = &child == &*holder;
        }
    }
    return holder != element.children.end();
}

} // namespace

void GamepadFocus::step(const Element& root, int by) {
    const auto stops = stops_of(root);
    const auto now = std::ranges::find(stops, id_, &FocusStop::id);
    if (now == stops.end()) {
        // What a screen is for lies at its foot.
        id_ = stops.empty() ? "" : stop_at(stops, stops.back().line, 0);
    } else {
        id_ = stops[static_cast<std::size_t>((now - stops.begin() + by + std::ssize(stops)) %
                                             std::ssize(stops))]
                  .id;
    }
}

void GamepadFocus::step_line(const Element& root, int by) {
    const auto stops = stops_of(root);
    if (const auto now = std::ranges::find(stops, id_, &FocusStop::id); now == stops.end()) {
        step(root, by);
    } else {
        const auto lines = stops.back().line + 1;
        id_ = stop_at(stops, (now->line + by + lines) % lines, now->position);
    }
}

void GamepadFocus::mark(Element& root) {
    if (!id_.empty() && (root.find(id_) == nullptr || !ring(root, id_))) {
        clear();
    }
}

} // namespace creel
