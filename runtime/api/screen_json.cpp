#include "runtime/api/screen_json.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace creel::api {
namespace {

Value json_of(float number) {
    return Decimal::nearest(std::isfinite(number) ? number : 0);
}

Value json_of(const std::optional<float>& number) {
    return json_of(number.value_or(0));
}

Value json_of(Vec2 pair) {
    return Value::List{json_of(pair.x), json_of(pair.y)};
}

Value json_of(Rgba colour) {
    return fmt::format("#{:06x}{:02x}", colour.rgb, colour.opacity);
}

Value json_of(Align align) {
    return std::array{"start", "center", "end", "stretch"}.at(static_cast<std::size_t>(align));
}

Value json_of(Layout::Flow flow) {
    return std::array{"column", "row", "wrapping_row", "stack"}.at(static_cast<std::size_t>(flow));
}

Value json_of(const std::optional<Pin>& pin) {
    const auto [share, offset, anchor] = pin.value_or(Pin());
    return Value::Object{{"share", json_of(share)}, {"offset", json_of(offset)}, {"anchor", json_of(anchor)}};
}

Value json_of(const std::pair<Vec2, Vec2>& ends) {
    return Value::List{json_of(ends.first), json_of(ends.second)};
}

template <class Plain>
    requires std::integral<Plain> || std::same_as<Plain, std::string>
Value json_of(const Plain& plain) {
    return plain;
}

/// Adds those members of a whole that differ from a new one's.
template <class Whole>
auto adder(Value::Object& fields, const Whole& whole) {
    return [&fields, &whole](const char* key, auto member) {
        static const Whole usual{};
        if (whole.*member != usual.*member) {
            fields.push_back({key, json_of(whole.*member)});
        }
    };
}

void add_layout(Value::Object& fields, const Layout& layout) {
    const auto add = adder(fields, layout);
    add("flow", &Layout::flow);
    add("gap", &Layout::gap);
    add("padding", &Layout::padding);
    add("align", &Layout::align);
    add("justify", &Layout::justify);
    add("width", &Layout::width);
    add("height", &Layout::height);
    add("least", &Layout::least);
    add("most", &Layout::most);
    add("grow", &Layout::grow);
    add("shrinks", &Layout::shrinks);
    add("pin", &Layout::pin);
}

void add_look(Value::Object& fields, const Look& look) {
    const auto add = adder(fields, look);
    add("fill", &Look::fill);
    add("border", &Look::border);
    add("border_width", &Look::border_width);
    add("radius", &Look::radius);
    add("opacity", &Look::opacity);
    add("rotation", &Look::rotation);
    add("ink", &Look::ink);
    add("outline", &Look::outline);
    add("font_size", &Look::font_size);
    add("least_font_size", &Look::least_font_size);
    add("is_bold", &Look::is_bold);
    add("is_italic", &Look::is_italic);
    add("is_in_capitals", &Look::is_in_capitals);
    add("text_align", &Look::text_align);
    add("most_lines", &Look::most_lines);
}

} // namespace

Value ScreenJson::of(const Element& root) {
    pictures_.clear();
    ids_.forget_the_dead();
    return element_value(root);
}

const Image* ScreenJson::picture(std::uint32_t id) const {
    const auto found = pictures_.find(id);
    return found != pictures_.end() ? found->second.get() : nullptr;
}

Value ScreenJson::element_value(const Element& element) {
    constexpr std::array kinds{"panel", "panel",  "modal", "list", "text",  "picture", "meter",
                               "line",  "button", "tab",   "pad",  "field", "scene"};
    static_assert(kinds.size() == static_cast<std::size_t>(Element::Kind::scene) + 1);
    Value::Object fields{{"kind", kinds.at(static_cast<std::size_t>(element.kind))}};
    const auto add = adder(fields, element);
    add("id", &Element::identifier);
    add("words", &Element::words);
    add("share", &Element::share);
    add("ends", &Element::ends);
    add("is_current", &Element::is_current);
    add("is_enabled", &Element::is_enabled);
    add("is_announced", &Element::is_announced);
    add_layout(fields, element.layout);
    add_look(fields, element.look);
    if (element.image) {
        const auto id = ids_.of(element.image);
        pictures_[id] = element.image;
        fields.push_back({"picture", id});
    }
    if (!element.children.empty()) {
        Value::List children;
        children.reserve(element.children.size());
        for (const auto& child : element.children) {
            children.push_back(element_value(child));
        }
        fields.push_back({"children", std::move(children)});
    }
    return fields;
}

} // namespace creel::api
