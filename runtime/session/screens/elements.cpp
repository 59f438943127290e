#include "runtime/session/screens/elements.h"

#include <algorithm>

namespace creel {
namespace {

Element button_face(const std::string& label, const std::string& key, Colour ink) {
    return row(text(label, 15).bold().colour(ink).fits(9),
               text(key, 11).id(key_hint_id).colour(ink).opacity(0.7F).shrink(false))
        .justify(Align::centre)
        .gap(7)
        .height(34)
        .padding(12, 0)
        .shrink();
}

} // namespace

Element when(bool is_shown, Element&& element) {
    return is_shown ? std::move(element) : Element();
}

Element box() {
    return column();
}

Element scrolling_list(std::string id) {
    return group(Element::Kind::list, Layout::Flow::column).id(std::move(id)).shrink();
}

Element text(std::string words, float font_size) {
    return {.kind = words.empty() ? Element::Kind::none : Element::Kind::text,
            .words = std::move(words),
            .layout = {.shrinks = true},
            .look = {.ink = theme::text, .font_size = font_size}};
}

std::string one_line(std::string_view words) {
    constexpr std::string_view spaces = " \t\r\n";
    std::string line;
    for (auto first = words.find_first_not_of(spaces); first != std::string_view::npos;) {
        const auto past = std::min(words.find_first_of(spaces, first), words.size());
        line.append(line.empty() ? "" : " ").append(words.substr(first, past - first));
        first = words.find_first_not_of(spaces, past);
    }
    return line;
}

Element picture(ImagePtr image, float width, float height) {
    return Element{.kind = image ? Element::Kind::picture : Element::Kind::none, .image = std::move(image)}
        .size(width, height);
}

Element fitted_picture(const ImagePtr& image, Vec2 most) {
    const auto size = image ? Vec2(image->width, image->height) : most;
    const auto fitted = size * std::min(most.x / size.x, most.y / size.y);
    return picture(image, fitted.x, fitted.y);
}

Element framed_picture(const ImagePtr& image, float side) {
    return when(image != nullptr, stack(fitted_picture(image, Vec2(side - 6)).at(corner::middle))
                                      .size(side, side)
                                      .fill(theme::button, 8));
}

Element bar(double share, Colour colour, float height) {
    auto whole = group(Element::Kind::meter, Layout::Flow::stack)
                     .height(height)
                     .fill({{0xffffff}, 0x38}, height / 4)
                     .colour(colour);
    whole.share = std::clamp(static_cast<float>(share), 0.F, 1.F);
    return whole;
}

Element meter(double share, Colour colour, std::string words, float height) {
    auto whole = bar(share, colour, height);
    whole.add(text(std::move(words), 11).bold().outline({theme::night, 0x70}).at(corner::middle));
    return whole;
}

Element button(std::string id, const std::string& label, Element::Action action, const ButtonStyle& style) {
    auto face = button_face(label, style.key, style.is_primary ? theme::on_gold : theme::text)
                    .fill(style.is_primary ? gold : theme::button, 8);
    return when(!label.empty(), pressable(std::move(face), std::move(id), label, std::move(action)));
}

Element pressable(Element face, std::string id, std::string spoken, Element::Action action) {
    face.kind = Element::Kind::button;
    face.on_press = std::move(action);
    return std::move(face).id(std::move(id)).spoken(std::move(spoken));
}

Element tab(std::string id, const std::string& label, bool is_current, Element::Action action,
            const std::string& key) {
    auto face = row(text(label, 12).bold(is_current).fits(8), text(key, 11).id(key_hint_id).opacity(0.7F))
                    .justify(Align::centre)
                    .gap(7)
                    .height(34)
                    .padding(2, 0)
                    .grow()
                    .fill(is_current ? theme::button : theme::inset, 7)
                    .current(is_current);
    auto whole = pressable(std::move(face), std::move(id), label, std::move(action));
    whole.kind = Element::Kind::tab;
    return whole;
}

Element pictured_tab(std::string id, const std::string& label, ImagePtr image, bool is_current,
                     Element::Action action) {
    auto whole = tab(std::move(id), label, is_current, std::move(action));
    whole.children = {picture(std::move(image), 24, 24), text(label, 11).bold(is_current).fits(7)};
    whole.layout.flow = Layout::Flow::column;
    return std::move(whole).gap(1).height(46).padding(1, 0).fill(is_current ? Rgba(theme::button) : Rgba(),
                                                                 8);
}

Element field(std::string id, std::string words, std::function<void(const std::string&)> on_edit) {
    return Element{.kind = Element::Kind::field,
                   .words = std::move(words),
                   .look = {.font_size = 15},
                   .on_edit = std::move(on_edit)}
        .id(std::move(id))
        .height(32)
        .padding(6, 6)
        .fill(theme::text, 6)
        .colour(Colour{0x10202c});
}

Element scene_room(Vec2 size, float above, float below) {
    return Element{.kind = Element::Kind::scene}
        .size(size.x, std::max(0.F, size.y - above - below))
        .at(corner::top_left, {0, above});
}

Element dialog(std::string id, Vec2 size, const std::string& title, Element body) {
    auto front = panel(0xff, text(title, 18).bold(), std::move(body))
                     .gap(8)
                     .padding(12, 12)
                     .width(std::min(size.x - 16, 380.F))
                     .at(corner::middle);
    return group(Element::Kind::modal, Layout::Flow::stack, std::move(front))
        .id(std::move(id))
        .spoken(title)
        .fill({{0x000000}, 0x90});
}

Element stat_grid(const std::vector<Stat>& stats, float gap) {
    auto grid = column().gap(gap);
    for (std::size_t first = 0; first < stats.size(); first += 3) {
        auto line = row().gap(4).align(Align::start);
        for (auto index = first; index < first + 3; ++index) {
            line.add(index < stats.size() ? column(text(stats[index].label, 11).colour(theme::muted).fits(8),
                                                   text(stats[index].value, 14).bold().fits(9))
                                                .grow()
                                          : box().grow());
        }
        grid.add(std::move(line));
    }
    return when(!stats.empty(), std::move(grid));
}

} // namespace creel
