#pragma once

#include "runtime/session/screens/theme.h"

namespace creel {

// What screens are put together from.

/// Places on a stack, for `Element::at`.
namespace corner {
inline constexpr Vec2 top_left{0, 0};
inline constexpr Vec2 top{0.5F, 0};
inline constexpr Vec2 top_right{1, 0};
inline constexpr Vec2 middle{0.5F, 0.5F};
inline constexpr Vec2 bottom_left{0, 1};
inline constexpr Vec2 bottom{0.5F, 1};
inline constexpr Vec2 bottom_right{1, 1};
} // namespace corner

template <class... Children>
Element group(Element::Kind kind, Layout::Flow flow, Children&&... children) {
    Element whole{
        .kind = kind,
        .layout = {.flow = flow, .align = flow == Layout::Flow::row ? Align::centre : Align::stretch}};
    (whole.add(std::forward<Children>(children)), ...);
    return whole;
}

template <class... Children>
Element column(Children&&... children) {
    return group(Element::Kind::panel, Layout::Flow::column, std::forward<Children>(children)...);
}

template <class... Children>
Element row(Children&&... children) {
    return group(Element::Kind::panel, Layout::Flow::row, std::forward<Children>(children)...);
}

template <class... Children>
Element stack(Children&&... children) {
    return group(Element::Kind::panel, Layout::Flow::stack, std::forward<Children>(children)...);
}

/// A column on the dark ground that all panels have.
template <class... Children>
Element panel(std::uint8_t opacity, Children&&... children) {
    return column(std::forward<Children>(children)...).fill({theme::night, opacity}, 10);
}

/// The element, or else none.
Element when(bool is_shown, Element&& element);
/// An empty box.
Element box();
/// It scrolls from the top again when its id changes.
Element scrolling_list(std::string id);

/// None if it is empty.
Element text(std::string words, float font_size = 14);

/// With each run of spaces and line breaks as one space.
std::string one_line(std::string_view words);
/// None for a null image.
Element picture(ImagePtr image, float width, float height);
/// As large as fits, in its own shape.
Element fitted_picture(const ImagePtr& image, Vec2 most);
/// The same on a square tile.
Element framed_picture(const ImagePtr& image, float side);
Element bar(double share, Colour colour, float height);
/// A bar with its figure on it.
Element meter(double share, Colour colour, std::string words, float height = 16);

/// The id of a text that names a key, which a touch screen leaves out.
inline constexpr auto key_hint_id = "key";

struct ButtonStyle {
    /// The name of its key. The screen binds the key itself.
    std::string key;
    bool is_primary = false;
};

Element button(std::string id, const std::string& label, Element::Action action,
               const ButtonStyle& style = {});
/// Makes a button of any panel.
Element pressable(Element face, std::string id, std::string spoken, Element::Action action);
Element tab(std::string id, const std::string& label, bool is_current, Element::Action action,
            const std::string& key = {});
Element pictured_tab(std::string id, const std::string& label, ImagePtr image, bool is_current,
                     Element::Action action);
Element field(std::string id, std::string words, std::function<void(const std::string&)> on_edit);
/// Where the scene should fit, as the margins that panels cover above and below it.
Element scene_room(Vec2 size, float above, float below);

/// A panel in the middle, over a veil that keeps all else from being pressed.
Element dialog(std::string id, Vec2 size, const std::string& title, Element body);

struct Stat {
    std::string label;
    std::string value;
};

/// Figures under their labels, three to a row.
Element stat_grid(const std::vector<Stat>& stats, float gap);

} // namespace creel
