#pragma once

#include "content/art/image.h"
#include "content/model/values/colour.h"
#include "runtime/scene/geometry.h"
#include "runtime/session/fonts.h"

#include <functional>
#include <optional>
#include <string>

namespace creel {

/// A colour with an opacity. By default it is clear.
struct Rgba {
    constexpr Rgba() = default;
    constexpr Rgba(Colour colour, std::uint8_t share = 0xff) : rgb(colour.rgb), opacity(share) {}

    std::uint32_t rgb = 0;
    std::uint8_t opacity = 0;

    bool operator==(const Rgba&) const = default;
};

enum class Align : std::uint8_t { start, centre, end, stretch };

/// Where a child of a stack is: its `anchor` lies at the stack's `share`, moved by `offset`. Both are from 0
/// to 1.
struct Pin {
    Vec2 share;
    Vec2 offset;
    Vec2 anchor;

    bool operator==(const Pin&) const = default;
};

/// How an element is sized and its children are placed. It means what it means in a flexbox of CSS.
struct Layout {
    /// A stack lays its children over each other, and those without a pin fill it.
    enum class Flow : std::uint8_t { column, row, wrapping_row, stack };

    Flow flow = Flow::column;
    float gap = 0;
    /// At the sides, and above and below.
    Vec2 padding;
    /// Of the children, across the flow and along it.
    Align align = Align::stretch;
    Align justify = Align::start;
    /// Without these, the content decides.
    std::optional<float> width;
    std::optional<float> height;
    Vec2 least;
    Vec2 most{1e6F, 1e6F};
    /// Its share of the room that its parent has left along the flow.
    float grow = 0;
    /// Whether it gives way when its parent is too small.
    bool shrinks = false;
    std::optional<Pin> pin;

    bool operator==(const Layout&) const = default;
};

struct Look {
    Rgba fill;
    Rgba border;
    float border_width = 1;
    float radius = 0;
    float opacity = 1;
    /// Clockwise about its middle, in degrees.
    float rotation = 0;

    /// Of a text, of a meter's bar, or of a line.
    Rgba ink;
    Rgba outline;
    float font_size = 14;
    /// A text of one line gets smaller, down to this, before it is cut short.
    std::optional<float> least_font_size;
    bool is_bold = false;
    bool is_italic = false;
    bool is_in_capitals = false;
    Align text_align = Align::start;
    /// A text wraps up to this many lines, and then ends in an ellipsis.
    int most_lines = 1;

    bool operator==(const Look&) const = default;
};

/// A part of a screen. Its words are translated, and are plain text: a designer's names are never markup.
struct Element {
    enum class Kind : std::uint8_t {
        /// It is left out.
        none,
        panel,
        /// A panel that keeps the pointer and the keys from all that lies under it.
        modal,
        /// A column that scrolls, and brings its current child into view when that changes.
        list,
        text,
        picture,
        /// A bar that is filled to its `share`, under its children.
        meter,
        /// A straight stroke between two `ends`, as thick as its border.
        line,
        /// A panel that sends `press` when it is clicked.
        button,
        /// A button that is one of a set, of which one is current.
        tab,
        /// A button for play, which cannot wait: it sends `press` as it goes down, and `release` as it comes
        /// up. It also sends `hover` and `unhover`, and a finger sends `touch` in place of `press`.
        pad,
        /// A box to type in, which has the keyboard. It sends `edit`.
        field,
        /// Clear. It sends `room` with its place, so that the scene fits it, and `point` while it is pressed.
        scene
    };
    using Action = std::function<void()>;

    Kind kind = Kind::none;
    /// Names it in commands. Within one parent, it also tells that an element is the same as in the last
    /// screen.
    std::string identifier;
    /// What a text or a field holds. For the other kinds, what a screen reader says.
    std::string words;
    Layout layout;
    Look look;
    std::vector<Element> children;
    ImagePtr image;
    float share = 0;
    /// As shares of the element's own size.
    std::pair<Vec2, Vec2> ends;
    /// In a field, the text is then all selected.
    bool is_current = false;
    bool is_enabled = true;
    /// A screen reader says the words within it whenever they change.
    bool is_announced = false;

    // The session keeps these to itself.
    Action on_press;
    Action on_release;
    /// Told when the player begins to look at it, and when that ends.
    std::function<void(bool)> on_look;
    /// Whether a finger may rest on it to look. A tap then acts as it lifts.
    bool can_be_held = false;
    std::function<void(const std::string&)> on_edit;
    std::vector<std::pair<std::string, Action>> keys;

    bool is_pressable() const { return kind == Kind::button || kind == Kind::tab || kind == Kind::pad; }
    /// Leaves out a child that is none.
    void add(Element child);
    /// `names` are those of `Command::key`, with spaces between them. Without an action, the keys do nothing.
    void bind(std::string_view names, const Action& action);
    /// The topmost with that id that no modal covers, or null.
    const Element* find(std::string_view wanted) const;

    // Each of these sets what it names, and hands the element on.
    Element&& id(std::string name) &&;
    Element&& spoken(std::string name) &&;
    Element&& key(std::string_view names, const Action& action) &&;
    Element&& current(bool is_so = true) &&;
    Element&& announced() &&;
    /// Dimmed if it is not.
    Element&& enabled(bool is_so) &&;

    Element&& gap(float pixels) &&;
    Element&& padding(float sides, float above_and_below) &&;
    Element&& align(Align across) &&;
    Element&& justify(Align along) &&;
    Element&& width(float pixels) &&;
    Element&& height(float pixels) &&;
    Element&& size(float wide, float high) &&;
    Element&& at_least(float wide, float high) &&;
    Element&& most_width(float pixels) &&;
    Element&& most_height(float pixels) &&;
    Element&& grow(float weight = 1) &&;
    Element&& shrink(bool does = true) &&;
    /// Puts its own corner, edge or middle at the same one of the stack.
    Element&& at(Vec2 place, Vec2 offset = {}) &&;
    /// Puts its middle there.
    Element&& centred_at(Vec2 place, Vec2 offset = {}) &&;

    Element&& fill(Rgba colour, float radius = 0) &&;
    Element&& border(Rgba colour, float pixels = 1) &&;
    Element&& opacity(float part) &&;
    Element&& rotation(float degrees) &&;
    Element&& colour(Rgba ink) &&;
    Element&& outline(Rgba colour) &&;
    Element&& bold(bool is_so = true) &&;
    Element&& lines(int most) &&;
    Element&& fits(float least_font_size) &&;
    Element&& text_align(Align side) &&;
};

/// All that a front end draws over the scene.
struct Screen {
    /// It goes up whenever the screen is made anew.
    std::uint64_t number = 0;
    /// The screens are laid out for a small window, and are enlarged by this to fill a larger one.
    float zoom = 1;
    /// A stack, of the size of the window over the zoom.
    Element root;
    Fonts fonts;
};

} // namespace creel
