#include "runtime/session/screen.h"

#include <algorithm>
#include <ranges>

namespace creel {

void Element::add(Element child) {
    if (child.kind != Kind::none) {
        children.push_back(std::move(child));
    }
}

void Element::bind(std::string_view names, const Action& action) {
    while (!names.empty()) {
        const auto name = names.substr(0, names.find(' '));
        keys.emplace_back(name, action);
        names.remove_prefix(std::min(names.size(), name.size() + 1));
    }
}

const Element* Element::find(std::string_view wanted) const {
    for (const auto& child : std::views::reverse(children)) {
        if (const auto* found = child.find(wanted); found != nullptr || child.kind == Kind::modal) {
            return found;
        }
    }
    return identifier == wanted ? this : nullptr;
}

Element&& Element::id(std::string name) && {
    identifier = std::move(name);
    return std::move(*this);
}

Element&& Element::spoken(std::string name) && {
    words = std::move(name);
    return std::move(*this);
}

Element&& Element::key(std::string_view names, const Action& action) && {
    bind(names, action);
    return std::move(*this);
}

Element&& Element::current(bool is_so) && {
    is_current = is_so;
    return std::move(*this);
}

Element&& Element::announced() && {
    is_announced = true;
    return std::move(*this);
}

Element&& Element::enabled(bool is_so) && {
    is_enabled = is_so;
    look.opacity = is_so ? 1 : 0.35F;
    return std::move(*this);
}

Element&& Element::gap(float pixels) && {
    layout.gap = pixels;
    return std::move(*this);
}

Element&& Element::padding(float sides, float above_and_below) && {
    layout.padding = {sides, above_and_below};
    return std::move(*this);
}

Element&& Element::align(Align across) && {
    layout.align = across;
    return std::move(*this);
}

Element&& Element::justify(Align along) && {
    layout.justify = along;
    return std::move(*this);
}

Element&& Element::width(float pixels) && {
    layout.width = pixels;
    return std::move(*this);
}

Element&& Element::height(float pixels) && {
    layout.height = pixels;
    return std::move(*this);
}

Element&& Element::size(float wide, float high) && {
    layout.width = wide;
    layout.height = high;
    return std::move(*this);
}

Element&& Element::at_least(float wide, float high) && {
    layout.least = {wide, high};
    return std::move(*this);
}

Element&& Element::most_width(float pixels) && {
    layout.most.x = pixels;
    return std::move(*this);
}

Element&& Element::most_height(float pixels) && {
    layout.most.y = pixels;
    return std::move(*this);
}

Element&& Element::grow(float weight) && {
    layout.grow = weight;
    return std::move(*this);
}

Element&& Element::shrink(bool does) && {
    layout.shrinks = does;
    return std::move(*this);
}

Element&& Element::at(Vec2 place, Vec2 offset) && {
    layout.pin = {place, offset, place};
    return std::move(*this);
}

Element&& Element::centred_at(Vec2 place, Vec2 offset) && {
    layout.pin = {place, offset, {0.5F, 0.5F}};
    return std::move(*this);
}

Element&& Element::fill(Rgba colour, float radius) && {
    look.fill = colour;
    look.radius = radius;
    return std::move(*this);
}

Element&& Element::border(Rgba colour, float pixels) && {
    look.border = colour;
    look.border_width = pixels;
    return std::move(*this);
}

Element&& Element::opacity(float part) && {
    look.opacity = part;
    return std::move(*this);
}

Element&& Element::rotation(float degrees) && {
    look.rotation = degrees;
    return std::move(*this);
}

Element&& Element::colour(Rgba ink) && {
    look.ink = ink;
    return std::move(*this);
}

Element&& Element::outline(Rgba colour) && {
    look.outline = colour;
    return std::move(*this);
}

Element&& Element::bold(bool is_so) && {
    look.is_bold = is_so;
    return std::move(*this);
}

Element&& Element::lines(int most) && {
    look.most_lines = most;
    return std::move(*this);
}

Element&& Element::fits(float least_font_size) && {
    look.least_font_size = least_font_size;
    return std::move(*this);
}

Element&& Element::text_align(Align side) && {
    look.text_align = side;
    return std::move(*this);
}

} // namespace creel
